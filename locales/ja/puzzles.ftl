button-garden = 庭園で遊ぶ
button-levels = レベル一覧
button-yesterday = 昨日のマップ
button-race-again = もう一度レース
private-board-closed = その盤面はもう閉じたよ。`/trail` か `/daily` で新しく開いてね。
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · 練習
daily-forgiven = 昨日はお休みだったけど、連続記録は続いているよ。7日に1日は休んでも大丈夫。
daily-post-heading =
    📅 **{ $title }**
    全員共通のマップで、チャンスは1回。
daily-post-be-first = まだ誰もクリアしていないよ。一番乗りを目指そう！
daily-post-home = クリアした人：
daily-post-group = 🥕 { $moves }手：{ $names }
daily-post-more = …ほか{ $count }人
daily-post-streak = 🔥 ここでは{ $days }日連続で誰かがクリアしているよ。
daily-post-yesterday = 昨日は{ $count }人がクリア。ベストは{ $moves }手：{ $names }。
trail-not-reached = そのレベルはまだ遊べないよ。先にレベル{ $level }をクリアしよう。
trail-hint-cost = ヒントを使うと、今回もらえる星は2つまでだよ。
trail-levels = {"**"}小道** · ⭐ { $stars }/{ $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars }/{ $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = レベルを選ぶ（{ $first }～{ $last }）
trail-level-choice = レベル{ $level } · { $chapter } { $stars }
race-title = レース · { $map }
race-open =
    🏁 **{ $title }**
    「遊ぶ」をタップするとマップが見えるよ。チャンスは1回。手数が一番少ない人の勝ちで、同じなら速い人の勝ち。
race-ends = レースは{ $when }に終了。
race-playing = 🐇 { $count }人が挑戦中
race-place = { $place } { $name } · { $moves }手、タイム{ $time }
race-won = 🏆 { $name }の勝ち！ルートはこちら：
race-nobody = 時間切れ。クリアした人はいなかったよ。マップはこれ。
race-your-try = チャンスは1回。レースは{ $when }に終了。
race-your-place = タイムは{ $time }。いま{ $count }人中{ $place }位だよ。
race-one-try = レースは全員1回勝負で、ヒントはないよ。
race-is-full = このレースは{ $most }人が参加して満員だよ。`/race` で新しく始めよう。
race-is-over = そのレースはもう終わったよ。`/race` で新しく始めよう。
