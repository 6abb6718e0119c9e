rabbit-title = うさぎ
rabbit-pitch = うさぎさんと最短手数でニンジンを持ち帰ろう
rabbit-option-size = 1辺のマス数（デフォルト：10、スマホに収まるのは28まで）
rabbit-option-carrots = ニンジンの数（デフォルト：3）
rabbit-option-holes = 穴の数（デフォルト：2）
rabbit-option-goal = 持ち帰るニンジンは最初の1本（デフォルト）か、全部か
rabbit-option-difficulty = デフォルトは「かんたん」。「ふつう」は作戦が必要、「むずかしい」は全ニンジン回収とジャンプが必要
rabbit-goal-first = 最初の1本（first）
rabbit-goal-all = 全部（all）
rabbit-difficulty-easy = かんたん（easy）
rabbit-difficulty-normal = ふつう（normal）
rabbit-difficulty-hard = むずかしい（hard）
rabbit-figure-played = プレイ数
rabbit-figure-won = クリア数
rabbit-figure-at-par = パー達成
rabbit-help =
    ## 🐇 うさぎ
    あなたはうさぎさん `r`。**ニンジン `c` を拾って穴 `O` に入れよう**。
    ```
    r - - c - - O
    ```
    この場合：➡️ ➡️ 🥕 ➡️ ➡️ ➡️ 🕳️
    矢印で移動。🥕で隣のニンジンを拾い、🕳️で隣の穴に入れる（斜めもOK）。**ジャンプ**は縦か横に穴を1つ飛び越す。
    {""}**パー**は最短手数。達成で⭐⭐⭐。
    ルート入力：`w` `a` `s` `d` で移動、`wd` は↗️、`j` でジャンプ、`p` で拾う・入れる。
    `/daily` は1日1つの全員共通マップ。

## Refused options

rabbit-count-out-of-range = サイズ{ $size }のマップでは、`{ $option }` は{ $least }～{ $most }で指定してね。{ $given }は使えないよ。
rabbit-no-room = サイズ{ $size }のマップに置けるニンジンと穴は合計{ $room }個まで。{ $asked }個は入らないよ。数を減らすか、マップを大きくしてね。
rabbit-too-many-for-all = `goal: all` ではニンジンは{ $most }本まで。{ $asked }本は多すぎるよ。
rabbit-too-much-above-easy = `difficulty: { $difficulty }` では `size` は{ $size }、`carrots` は{ $carrots }、`holes` は{ $holes }まで。数を減らすか、`difficulty: easy` にしてね。
rabbit-hard-needs-all = `difficulty: hard` はニンジンを運ぶ順番がカギ。`goal: all` にして、`carrots` は{ $carrots }以上にしてね。

## The board

rabbit-heading =
    { $difficulty ->
        [hard] うさぎ · { $size }×{ $size } · むずかしい
        [normal] うさぎ · { $size }×{ $size } · ふつう
       *[easy] うさぎ · { $size }×{ $size }
    }
rabbit-board-title =
    { $difficulty ->
        [hard] うさぎ · { $name } · むずかしい
        [normal] うさぎ · { $name } · ふつう
       *[easy] うさぎ · { $name }
    }
rabbit-moves-and-par = { $moves }手 · パー{ $par }
rabbit-home = 回収{ $home }/{ $all }
rabbit-seed = シード値{ $seed }
rabbit-dealt = あなたは{ $rabbit }。
rabbit-stepped =
    { $way ->
        [up-left] 左上
        [up] 上
        [up-right] 右上
        [left] 左
        [right] 右
        [down-left] 左下
        [down] 下
       *[down-right] 右下
    }へ移動。
rabbit-jumped =
    { $way ->
        [up] 上
        [left] 左
        [right] 右
       *[down] 下
    }へジャンプ。
rabbit-picked = ニンジンをゲット！
rabbit-dropped = 1本持ち帰った！
rabbit-undone = 1手戻したよ。
rabbit-next-fetch = ニンジン{ $carrot }を拾おう。
rabbit-next-drop = 穴{ $hole }に入れよう。
rabbit-won =
    { $moves }手でクリア！{ $over ->
        [0] パーぴったり
       *[other] パーより{ $over }手多め
    }。
rabbit-gave-up = うさぎさんは腹ぺこで帰っていった。
rabbit-ask-jump = どっちへジャンプ？{ $ways }をタップ。
rabbit-button-jump = ジャンプ

## Refused moves

rabbit-blocked =
    { $way ->
        [up-left] 左上
        [up] 上
        [up-right] 右上
        [left] 左
        [right] 右
        [down-left] 左下
        [down] 下
       *[down-right] 右下
    }は{ $by ->
        [edge] 庭の外
        [carrot] ニンジン
       *[hole] 穴
    }だから進めないよ。
rabbit-no-jump = ジャンプには、縦か横の穴と、その先の空きマスが必要だよ。
rabbit-no-hole-to-jump =
    { $way ->
        [up] 上
        [left] 左
        [right] 右
       *[down] 下
    }に飛び越せる穴はないよ。
rabbit-no-landing =
    その穴の先は{ $by ->
        [edge] 庭の外
        [carrot] ニンジン
       *[hole] 穴
    }だから着地できないよ。
rabbit-which-jump = どっちへジャンプ？{ $jumps }を選んでね。
rabbit-jump-choice =
    { $way ->
        [up] `jw`（上）
        [left] `ja`（左）
        [right] `jd`（右）
       *[down] `js`（下）
    }
rabbit-paws-full = ニンジンは1本しか持てないよ。先に穴に入れよう。
rabbit-paws-empty = 何も持っていないよ。まずニンジンを拾おう。
rabbit-no-hole = 近くに穴がないよ。穴の隣まで運ぼう。
rabbit-no-carrot = 近くにニンジンがないよ。隣まで行こう。
rabbit-for-one = 「うさぎ」は1人用のゲームだよ。

## Typed moves

rabbit-line-fails = { $number }手目の `{ $key }` ができないから、1手も進めていないよ。{ $why }
rabbit-line-too-long = 一度に入力できるのは{ $most }手まで。{ $moves }手は多すぎるよ。
rabbit-unreadable = { $typed } は読み取れないよ。`w` `a` `s` `d` で移動、`wd` などで斜め移動、`j` でジャンプ、`p` で拾う・入れる。

## What a move does

rabbit-meaning-step =
    { $way ->
        [up-left] 左上
        [up] 上
        [up-right] 右上
        [left] 左
        [right] 右
        [down-left] 左下
        [down] 下
       *[down-right] 右下
    }へ移動
rabbit-meaning-named-jump =
    { $way ->
        [up] 上
        [left] 左
        [right] 右
       *[down] 下
    }へジャンプ
rabbit-meaning-jump = ジャンプ
rabbit-meaning-pick = ニンジンを拾う
rabbit-meaning-drop = ニンジンを穴に入れる
rabbit-meaning-line = { $moves }手

## Hints and reviews

rabbit-hint = { $meaning }：`{ $key }`。この手から最短{ $moves }手でクリアできるよ。
rabbit-review-title = 振り返り · 最短ルート

## The board in words

rabbit-words-you = 縦横{ $size }マスのマップで、現在地は{ $row }行{ $column }列。
rabbit-words-carrots =
    { $count ->
        [1] ニンジン{ $count }本：{ $places }。
       *[other] ニンジン{ $count }本、近い順：{ $places }。
    }
rabbit-words-holes =
    { $count ->
        [1] 穴{ $count }個：{ $places }。
       *[other] 穴{ $count }個、近い順：{ $places }。
    }
rabbit-words-place = { $row }行{ $column }列（{ $offset }）
rabbit-words-leg =
    { $way ->
        [up] 上
        [left] 左
        [right] 右
       *[down] 下
    }に{ $cells }
rabbit-words-blocked = 進めない方向：{ $ways }。
rabbit-words-jumps = ジャンプできる方向：{ $ways }。
rabbit-words-way =
    { $way ->
        [up-left] 左上
        [up] 上
        [up-right] 右上
        [left] 左
        [right] 右
        [down-left] 左下
        [down] 下
       *[down-right] 右下
    }
rabbit-words-fetch = ニンジンの隣へ行こう。
rabbit-words-pick = ニンジンを拾えるよ。
rabbit-words-carry = ニンジンを穴まで運ぼう。
rabbit-words-drop = ニンジンを穴に入れられるよ。
rabbit-words-review = 最短は{ $par }手。今回は{ $moves }手。
rabbit-button-step =
    { $way ->
        [up-left] 左上
        [up] 上
        [up-right] 右上
        [left] 左
        [right] 右
        [down-left] 左下
        [down] 下
       *[down-right] 右下
    }
rabbit-button-pick = 拾う
rabbit-button-drop = 入れる

rabbit-option-map = 広々とした庭（デフォルト）か、生け垣と氷のある庭園か
rabbit-map-yard = 庭（yard）
rabbit-map-garden = 庭園（garden）
garden-has-its-own = 庭園はいつも10×10で、ニンジンと穴の数は難易度で決まるよ。`{ $option }` を外すか、`map: yard` にしてね。
garden-takes-all = 庭園ではニンジンを全部持ち帰るよ。`goal` を外すか、`map: yard` にしてね。
garden-heading =
    { $difficulty ->
        [hard] むずかしい庭園
        [normal] ふつうの庭園
       *[easy] かんたんな庭園
    }
garden-board-title =
    { $difficulty ->
        [hard] むずかしい庭園 · { $name }
        [normal] ふつうの庭園 · { $name }
       *[easy] かんたんな庭園 · { $name }
    }
garden-lesson = 氷{ $ice }に乗ると、その先まですべるよ。
rabbit-slid =
    { $way }へ{ $cells }マスすべって、{ $by ->
        [edge] 端で止まった
        [carrot] ニンジンの前で止まった
        [hole] 穴の前で止まった
        [hedge] 生け垣の前で止まった
        [corners] 2つの生け垣の前で止まった
       *[stone] 氷の外に出た
    }。
rabbit-blocked-by-hedge = 生け垣があるから進めないよ。
rabbit-blocked-by-corners = くっついた生け垣の間は通れないよ。
rabbit-hedge-behind-hole = その穴の先は生け垣だから着地できないよ。
garden-words-you = 縦{ $rows }マス、横{ $columns }マスのマップで、現在地は{ $row }行{ $column }列。
garden-words-slide = { $way }へ進むと{ $row }行{ $column }列まですべるよ。
garden-words-hedges = 生け垣：{ $rows }。
garden-words-ice = 氷：{ $rows }。
garden-words-row = { $row }行の{ $columns }列
trail-title = レベル{ $level }/{ $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] 運ぶ
        [jumping] ジャンプ
        [hedges] 生け垣
        [ice] 氷
        [stopping] 氷の上で止まる
       *[order] どのニンジンから？
    }
trail-lesson =
    { $chapter ->
        [carrying] ニンジンの隣で🥕、穴の隣で🕳️をタップ。パーの手数でクリアすると星3つ。
        [jumping] 「ジャンプ」で縦か横に穴を1つ飛び越せるよ。
        [hedges] 生け垣は越えられないよ。くっついた生け垣の間も通れないよ。
        [ice] 氷に乗ると、1手でその先まですべるよ。
        [stopping] すべって何かにぶつかると、氷の上で止まるよ。そこから向きを変えられるよ。
       *[order] すべってもニンジンの前で止まれるよ。でも、それは拾うまでの間だけ。
    }
trail-hint-cost-a-star = ヒントを使ったから、3つ目の星はもう一度挑戦して取ろう。
trail-end = 🏆 これが小道の最後のレベルだったよ！

rabbit-review-slip = 最初に手数を損したのは{ $number }手目。正解は「{ $better }」。
rabbit-review-slip-by = { $number }手目までに1手損していたよ。
rabbit-review-no-slip = 1手も無駄にしなかったよ。
