command-daily = 今日のうさぎマップ。全員共通で、チャンスは1回
command-move = このチャンネルのゲームに手を入力する
command-board = 盤面をチャットの一番下に持ってくる
command-resign = 降参する、ロビーを抜ける、または挑戦を取り下げる
command-stop = このチャンネルのゲームを勝敗なしで中止する（「メッセージの管理」権限が必要）
command-hint = 最善手とその理由を見る（1人プレイかCPU戦のみ）
command-tournament = 3～64人の勝ち抜きトーナメントを開く
command-stats = このサーバーでのメンバーの戦績を見る
command-leaderboard = このサーバーのレートやランキング、今日のデイリーマップの順位を見る
command-look = 自分の盤面の表示スタイルを選ぶ
command-settings = このサーバーでのRecessの設定を変える
command-forget = 保存されている自分のデータをすべて消去する
command-help = 遊び方を見る

option-opponent = 挑戦する相手。指定しなければロビーを開く
option-opponent-or-computer = 挑戦する相手。このボットを選ぶとCPU戦、指定しなければロビーを開く
option-level = CPUの強さ（デフォルト：ふつう）
option-best-of = シリーズを何番勝負にするか
option-seed = シード値とオプションが同じなら、同じマップになる
option-move = 入力する手
option-member = 誰の戦績を見るか（デフォルト：自分）
option-table = 表示するランキング（デフォルト：それぞれの上位）
option-season = 過去のシーズンの番号
option-look = 文字、絵文字、またはスクリーンリーダー向けの文章
option-help = 読みたいページ
option-tournament-game = 対戦するゲーム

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

command-trail = うさぎパズル全48問の小道を進もう。盤面は自分だけに見えるよ
option-trail-level = 到達済みのレベル（デフォルト：未クリアの最初のレベル）
command-race = 同じうさぎマップでみんなとレース。手数が一番少ない人の勝ち
option-race-map = 生け垣と氷のある庭園（デフォルト）か、広々とした庭か
option-race-difficulty = かんたん、ふつう（デフォルト）、むずかしい
option-race-minutes = レースの開催時間を分で指定（デフォルト：5、丸1日なら1440）
