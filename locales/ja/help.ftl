help =
    ## Recess
    休み時間の遊びをチャットで。タップして、ルールを見たら遊んでみよう。
help-game = { $emoji } { $command } { $pitch }
help-daily = 📅 `/daily` 1日1つ、全員共通のうさぎマップ
help-privacy =
    ## プライバシー
    メッセージは読まないよ。見えるのは使われたコマンドとボタンだけで、Discord以外には何も共有しないよ。
    ID、名前、対戦結果、レート、優勝歴、連続記録、星、表示スタイルは、消去を頼まれるまで保存。ゲームの手順は30日間保存するよ。
    `/forget` で全サーバー分をすべて消去できるよ。ただし、投稿済みのメッセージと運営者のバックアップは消せないよ。
    その他はこのボットの運営者へ。ポリシー全文へのリンクはプロフィールにあるよ。

## Buttons

button-commands = コマンド
button-privacy = プライバシー
button-back = 戻る
button-play = 遊ぶ
button-lobby = ロビーを開く
button-play-todays = 今日のマップ

help-trail = 🐾 `/trail` 入門から難問まで、うさぎパズル48問
help-race = 🏁 `/race` 同じうさぎマップでみんなとレース
help-contact = 困ったときは運営者に知らせてね：{ $contact }
button-trail = 小道を始める
