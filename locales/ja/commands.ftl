command-move = このチャンネルのゲームに手を入力する
command-settings = このサーバーでのRecessの設定を変える

option-best-of = シリーズを何番勝負にするか
option-move = 入力する手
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
