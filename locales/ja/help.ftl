help =
    ## Recess
    やあ！休み時間の遊びを、このチャットでやろう。タップすると、ルールを見て遊べるよ。
help-game = { $emoji } { $command } { $pitch }
help-race = 🏁 `/race` 同じうさぎマップで友達とレースしよう
help-daily = 📅 `/daily` 今日のうさぎパズルを、みんなと同じマップで解こう
help-contact = 困ったときは運営者に知らせてね：{ $contact }
help-commands =
    ## コマンド
    ボタンだけでも遊べるけど、これも便利。
    `/games` 自分の番のゲームを見る
    `/move` 文字で操作する
    `/board` 盤面をチャットの一番下に出し直す
    `/hint` 一番いい手を教えてもらう
    `/resign` 降参する
    `/tournament` 大会を開く
    `/stats` と `/leaderboard` みんなの成績を見る
    `/look` 絵文字や、スクリーンリーダー向けの文章に切り替える
    `/forget` 自分のデータをすべて消す
    `/help` 遊び方を見る
    モデレーターは `/stop` でゲームの中止、`/settings` で設定ができるよ。
help-privacy =
    ## プライバシー
    Recessはあなたのメッセージを読めないよ。見えるのは使ったコマンドとボタンだけで、Discord以外には何も渡さないよ。
    ID、名前、対戦結果、レート、優勝歴、連続記録、星、盤面の表示設定は、消してと頼まれるまで保存するよ。ゲームの手順は30日間保存するよ。
    `/forget` で、全サーバーの分をすべて消せるよ。ただし、投稿済みのメッセージと運営者のバックアップは消せないよ。
    ほかに知りたいことは運営者に聞いてね。ポリシー全文へのリンクはRecessのプロフィールにあるよ。

## Buttons

button-commands = コマンド
button-privacy = プライバシー
button-back = 戻る
button-play = 遊ぶ
button-trail = 小道（全64問）
button-lobby = 友達と遊ぶ
button-play-todays = 今日のパズル

help-trail = 🐾 `/trail` はじめの一歩から難問まで、うさぎパズル64問を解こう
