## Under a finished board

result-ratings = レート：{ $changes }
result-over-daily-limit = 同じ顔ぶれでレートが動くのは、1日の最初の{ $games }戦まで。
result-head-to-head = 直接対決：{ $first } { $won }–{ $lost } { $second }{ $drawn ->
    [0] {""}
   *[other] 、引き分け{ $drawn }
}

## /stats

stats-title = { $name } · { $place ->
   *[server] このサーバーの戦績
    [dm] DMの戦績
}
stats-people = 対人
stats-computer = 対CPU
stats-played = 対戦数
stats-score = 勝-敗-分
stats-streak = 連勝/最多
stats-rating = レート
stats-head-to-head = 直接対決
stats-daily = デイリーマップ：{ $days }日連続、最長{ $best }日
stats-titles = 🏆 優勝回数：{ $titles }
stats-none = 記録されたゲームはまだないよ。
stats-only-your-own = DMで見られるのは自分の戦績だけ。相手と共通のサーバーで使ってね。
provisional = ? は暫定レート。
button-post = ここに投稿

## /leaderboard

table-ratings = { $game } · レート
table-daily = { $title } · 手数
table-daily-name = デイリーマップ
leaderboard-empty = まだ誰もいないよ。
leaderboard-legend = 右端は対戦数。過去30日間に遊んだ人だけを表示。
leaderboard-season = シーズン{ $season }の最終結果。
leaderboard-in-a-dm = ランキングはサーバー専用だよ。DMの戦績は `/stats` で見てね。
leaderboard-unknown = { $name } というランキングはないよ。
page-of = { $page }/{ $pages }ページ

## /settings

settings =
    ## 設定
    このままでも遊べるよ。制限時間の変更は新しいゲームから反映。現在はシーズン{ $season }。
    Recessを使えるチャンネルを絞るには、サーバー設定 > 連携サービス > Recess で選んでね。
settings-unranked = ランキング対象外：{ $names }
settings-need-permission = 設定には「サーバー管理」権限が必要だよ。
settings-time = 1手の制限時間：{ $wait }
settings-time-default = 1手の制限時間：{ $wait }（デフォルト）
settings-language = 言語：{ $language }
settings-language-default = 言語：ゲームを始めた人に合わせる
settings-daily-channel = デイリーマップの投稿チャンネル
settings-daily-failed = ⚠️ そのチャンネルには投稿できないよ。「チャンネルを見る」と「メッセージを送信」を許可して、選び直してね。
settings-rankings = このサーバーのランキングから外す、または戻すメンバーを選んでね。外しても、対戦相手の戦績には反映されるよ。
button-pins = ピン留め：{ $state ->
   *[on] オン
    [off] オフ
}
button-pings = 通知：{ $state ->
   *[on] オン
    [off] オフ
}
button-new-season = 新シーズン
button-rankings = ランキング
button-end-season = シーズン終了
season-are-you-sure = シーズン{ $season }を終了する？最終ランキングをここに投稿して、全員のレートをリセットするよ。元には戻せないよ。
season-already-ended = そのシーズンはもう終了しているよ。
season-ended = 🏁 シーズン{ $season }終了！レートはリセットされたよ。結果は `/leaderboard` の `season` で見られるよ。

settings-daily-gone = ⚠️ デイリーマップの投稿チャンネルが削除されたよ。別のチャンネルを選ぶと投稿を再開するよ。
settings-daily-refused = ⚠️ デイリーマップをチャンネルに投稿できないよ：{ $why }。
stats-trail = 小道：{ $levels }レベル中{ $won }クリア、⭐ { $stars }
settings-daily-paused = ここでは1週間誰も遊んでいないから、毎日の投稿はお休み中。誰かが遊ぶと再開するよ。

stats-level-beaten = { $game }：「{ $level }」に勝利
stats-level-held = { $game }：「{ $level }」と引き分け
button-house-rules = ルール
settings-house-rules =
    ## ハウスルール
    始める人がほかの設定を選ばなければ、ここでの新しいゲームはこのルールになるよ。
