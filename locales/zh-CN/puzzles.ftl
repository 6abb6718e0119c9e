button-garden = 玩玩冰面
button-orchard = 试试果园
button-gardens = 冰面和果园
button-edit-the-map = 修改地图
button-levels = 关卡
button-yesterday = 昨日谜题
button-race-again = 再比一场
private-board-closed =
    那个面板已经关闭了。
    用 `/trail` 或 `/daily` 打开一个新的吧。
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · 练习
daily-forgiven = 你错过了昨天，但连续纪录还在！每周可以休息一天。
daily-post-heading =
    📅 **{ $title }**
    { $map ->
        [orchard] 大家都是同一张地图，有六次机会达到最少步数。
       *[other] 大家都是同一张地图，只有一次机会。
    }
daily-post-be-first = 还没有人解开。来当第一个吧！
daily-post-home = 已经解开的人：
daily-post-group = 🥕 { $score }：{ $names }
daily-points = { $points } 分
daily-moves = { $moves } 步
daily-post-champions = { $count ->
    [1] 👑 { $names } 以 { $score }拿下上周冠军！
   *[other] 👑 { $names } 各得 { $score }，并列上周冠军！
}
list-more = ……还有 { $count } 人
daily-post-streak = 🔥 这个服务器已经连续 { $days } 天解开谜题！
daily-post-yesterday = 昨天有 { $count } 人解开。最好的成绩是 { $names } 的 { $score }。
trail-not-reached = 你还没闯到那一关。先过第 { $level } 关吧。
trail-hint-cost = 用了提示，这次最多只能拿两颗星。
trail-levels = {"**"}闯关** · ⭐ { $stars }/{ $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars }/{ $most }
trail-choose = 选择关卡（{ $first } 到 { $last }）
trail-level-choice = 第 { $level } 关 · { $chapter } { $stars }
race-title = 竞速赛 · { $map }
race-open =
    🏁 **{ $title }**
    点“开始玩”就能看到地图。你只有一次机会。步数最少的人获胜，步数相同就比时间。
race-ends = 竞速赛{ $when }结束。
race-playing = 🐇 还有 { $count } 人在玩
race-place = { $place } { $name } · { $moves } 步，用时 { $time }
race-won = 🏆 { $name } 赢了！走法是这样的：
race-nobody = 时间到，没有人解开。可以这样走：
race-drawn-by = ✏️ 这张地图是 { $name } 画的。
race-your-own-map = 这张地图是你画的，所以你不参与排名。
drawing-title = 自己画地图
drawing-label = r 兔子，c 胡萝卜，O 洞，# 树篱，. 冰面
drawing-example = 最多 10 行，每行 10 格，草地用 - 表示。比如：r - . . O # c
drawing-key = `r` 兔子，`c` 胡萝卜，`O` 洞，`#` 树篱，`.` 冰面，`-` 草地。也可以用面板上的表情符号。
drawing-no-yards = 你可以画花园或果园。请在 `map` 里选其中一个。
drawing-not-weekly = 自己画的地图只能比一次，所以请不要填 `weekly`。
drawing-no-difficulty = 自己的地图画多难就有多难，所以请不要填 `difficulty`。
race-your-try = 你只有一次机会。竞速赛{ $when }结束。
race-your-place = 用时 { $time }。你在 { $count } 人中排第 { $place }。
race-one-try = 竞速赛里每人只有一次机会，也没有提示。
race-is-full =
    抱歉，这场竞速赛人满了，最多 { $most } 人。
    用 `/race` 再开一场吧。
race-is-over =
    那场竞速赛已经结束了。
    用 `/race` 再开一场吧。
