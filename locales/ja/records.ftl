## Under a finished board

result-ratings = レート：{ $changes }

## /stats

stats-titles = 🏆 優勝回数：{ $titles }
button-post = ここに投稿

## /leaderboard

page-of = { $page }/{ $pages }ページ

## /settings

settings-time = 1手の制限時間：{ $wait }
settings-time-default = 1手の制限時間：{ $wait }（デフォルト）
settings-language = 言語：{ $language }
button-pins = ピン留め：{ $state ->
   *[on] オン
    [off] オフ
}
button-pings = 通知：{ $state ->
   *[on] オン
    [off] オフ
}
button-new-season = 新シーズン
button-end-season = シーズン終了
season-already-ended = そのシーズンはもう終了しているよ。


button-house-rules = ルール
settings-house-rules =
    ## ハウスルール
    始める人がほかの設定を選ばなければ、ここでの新しいゲームはこのルールになるよ。
