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
