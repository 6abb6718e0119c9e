## Buttons

button-levels = レベル一覧
button-yesterday = 昨日のパズル
button-race-again = もう一度レース
private-board-closed =
    その盤面はもう閉じたよ。
    `/trail` か `/daily` で新しく開いてね。

## The daily map

title-and-map = { $title } · { $map }
daily-as-practice = { $title } · 練習
daily-forgiven = 昨日はお休みだったけど、連続記録は続いているよ！週に1日は休んでも大丈夫。
daily-post-be-first = まだ誰もクリアしていないよ。一番乗りを目指そう！
daily-post-home = ここまでにクリアした人：
list-more = …ほか{ $count }人
daily-post-streak = 🔥 このサーバーは{ $days }日連続でクリア中！

## The trail

trail-not-reached = そのレベルはまだ遊べないよ。先にレベル{ $level }をクリアしよう。
trail-hint-cost = ヒントを使うと、今回もらえる星は2つまでだよ。
trail-levels = {"**"}うさぎの小道** · ⭐ { $stars }/{ $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars }/{ $most }
trail-choose = レベルを選ぶ（{ $first }～{ $last }）
trail-level-choice = レベル{ $level } · { $chapter } { $stars }

## Races

race-title = レース · { $map }
race-open =
    🏁 **{ $title }**
    「遊ぶ」をタップするとマップが見えるよ。チャンスは1回。手数が一番少ない人の勝ちで、同じならタイムで決めるよ。
race-ends = レースは{ $when }に終わるよ。
race-playing = 🐇 { $count }人がまだプレイ中
race-place = { $place } { $name } · { $moves }手、タイム{ $time }
race-won = 🏆 { $name }の勝ち！ルートはこちら：
race-your-try = チャンスは1回。レースは{ $when }に終わるよ。
race-your-place = タイムは{ $time }。{ $count }人中{ $place }位だよ。
race-one-try = レースはみんなチャンス1回で、ヒントもないよ。
race-is-full =
    ごめんね、このレースは満員だよ。定員は{ $most }人。
    `/race` で新しく始めよう。
race-is-over =
    そのレースはもう終わったよ。
    `/race` で新しく始めよう。
