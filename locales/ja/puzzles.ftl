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

button-garden = 氷で遊ぶ
button-orchard = 果樹園で遊ぶ
button-gardens = 氷と果樹園
button-edit-the-map = マップを直す
daily-post-heading =
    📅 **{ $title }**
    { $map ->
        [orchard] みんな同じマップで、チャンスは6回。最短を目指そう。
       *[other] みんな同じマップで、チャンスは1回。
    }
daily-post-group = 🥕 { $score }：{ $names }
daily-points = { $points }ポイント
daily-moves = { $moves }手
daily-post-champions = { $count ->
    [1] 👑 先週は{ $names }が{ $score }で優勝！
   *[other] 👑 先週は{ $names }が{ $score }で同点優勝！
}
daily-post-yesterday = 昨日は{ $count }人がクリア。ベストは{ $names }の{ $score }だったよ。
race-nobody = 時間切れ。クリアした人はいなかったよ。正解はこちら：
race-drawn-by = ✏️ { $name }が描いたマップだよ。
race-your-own-map = 自分で描いたマップだから、順位はつかないよ。
drawing-title = マップを描こう
drawing-label = r うさぎ、c ニンジン、O 穴、# 生け垣、. 氷
drawing-example = 10マス×10行まで。草地は - だよ。例：r - . . O # c
drawing-key = `r` うさぎ、`c` ニンジン、`O` 穴、`#` 生け垣、`.` 氷、`-` 草地。盤面の絵文字も使えるよ。
drawing-no-yards = 描けるのは庭園か果樹園だよ。`map` でどちらかを選んでね。
drawing-not-weekly = 描いたマップでのレースは1回だけだから、`weekly` は外してね。
drawing-no-difficulty = 難しさは描き方しだいだから、`difficulty` は外してね。
