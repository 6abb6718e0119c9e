command-race = 同じうさぎマップでみんなとレース。手数が一番少ない人の勝ち
command-games = 参加中のゲームと、自分の番を待っているゲームを見る
command-move = このチャンネルのゲームを文字で操作する
command-board = 盤面をチャットの一番下に出し直す
command-resign = 降参する、ロビーを抜ける、または挑戦を取り下げる
command-stop = このチャンネルのゲームを、記録に残さず中止する（「メッセージの管理」権限が必要）
command-hint = 一番いい手を教えてもらう（1人プレイかCPU戦のとき）
command-tournament = 大会を開く。トーナメントか、全員がずっと遊べるアリーナを選べるよ
command-stats = このサーバーでの自分や友達の成績を見る
command-leaderboard = このサーバーのランキングを見る
command-look = 自分の盤面の表示を、文字・絵文字・文章から選ぶ
command-settings = このサーバーでのRecessの設定を変える
command-forget = Recessが覚えている自分のデータをすべて消す
command-help = 遊び方を見る

option-opponent = 挑戦する相手。指定しなければ誰でも参加できるよ
option-opponent-or-computer = 挑戦する相手。Recessを選ぶとCPU戦、指定しなければ誰でも参加できるよ
option-level = この強さのCPUと対戦する（デフォルト：ふつう）
option-best-of = シリーズを何本勝負にするか
option-seed = 好きな数字。同じ数字なら、また同じマップになるよ
option-move = あなたの次の1手
option-member = 誰の成績を見るか（デフォルト：自分）
option-table = どのランキングを見るか（デフォルト：それぞれの上位）
option-season = 過去のシーズンの番号
option-look = 文字、絵文字、またはスクリーンリーダー向けの文章
option-help = 読みたいページ
option-tournament-game = 対戦するゲーム
option-format = トーナメント（デフォルト）か、全員がずっと遊べるアリーナか
option-arena-minutes = アリーナを何分間開くか（デフォルト：30）
option-time = 1手の制限時間。1時間以上にすると、専用のスレッドで遊ぶよ
option-race-difficulty = かんたん、ふつう（デフォルト）、むずかしい
option-race-minutes = レースを何分間開くか（デフォルト：5、丸1日なら1440）

choice-level = { $level ->
    [easy] よわい
   *[normal] ふつう
    [perfect] 最強
}
choice-look = { $look ->
   *[letters] 文字
    [emoji] 絵文字
    [words] 文章
}
choice-format = { $format ->
   *[knockout] トーナメント
    [arena] アリーナ
}

command-daily = 今日のうさぎパズルで遊ぶ。みんな同じマップで、6回のうちに最短を目指そう
command-trail = 自分だけに見える盤面で、うさぎパズル全64問の小道を進む
option-day = 始める曜日。時刻も指定してね
choice-day = { $day ->
    [today] 今日
    [monday] 月曜日
    [tuesday] 火曜日
    [wednesday] 水曜日
    [thursday] 木曜日
    [friday] 金曜日
    [saturday] 土曜日
   *[sunday] 日曜日
}
option-at = 自動で始まる時刻（例：20:00、8pm）
option-zone = その時刻のタイムゾーン。都市名を英語で入力してね（例：Tokyo）
option-weekly = 毎週くり返す（「イベントの管理」か「サーバー管理」権限が必要）
option-trail-level = たどり着いたレベルか、各章の最初のレベル（デフォルト：未クリアの最初のレベル）
option-race-map = 生け垣と氷のある庭園（デフォルト）、果樹園、広い原っぱ
option-race-draw = マップを自分で描く
