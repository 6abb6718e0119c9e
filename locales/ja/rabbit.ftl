rabbit-title = うさぎ
rabbit-option-carrots = ニンジンの数（デフォルト：3）
rabbit-option-holes = 穴の数（デフォルト：2）
rabbit-option-goal = 持ち帰るニンジンは最初の1本（デフォルト）か、全部か
rabbit-goal-first = 最初の1本（first）
rabbit-goal-all = 全部（all）
rabbit-difficulty-easy = かんたん（easy）
rabbit-difficulty-normal = ふつう（normal）
rabbit-difficulty-hard = むずかしい（hard）
rabbit-figure-played = プレイ数

## Refused options

rabbit-no-room = サイズ{ $size }のマップに置けるニンジンと穴は合計{ $room }個まで。{ $asked }個は入らないよ。数を減らすか、マップを大きくしてね。
rabbit-too-much-above-easy = `difficulty: { $difficulty }` では `size` は{ $size }、`carrots` は{ $carrots }、`holes` は{ $holes }まで。数を減らすか、`difficulty: easy` にしてね。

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
rabbit-seed = シード値{ $seed }
rabbit-picked = ニンジンをゲット！
rabbit-ask-jump = どっちへジャンプ？{ $ways }をタップ。
rabbit-button-jump = ジャンプ

## Refused moves

rabbit-which-jump = どっちへジャンプ？{ $jumps }を選んでね。
rabbit-jump-choice =
    { $way ->
        [up] `jw`（上）
        [left] `ja`（左）
        [right] `jd`（右）
       *[down] `js`（下）
    }
rabbit-for-one = 「うさぎ」は1人用のゲームだよ。

## Typed moves


## What a move does

rabbit-meaning-named-jump =
    { $way ->
        [up] 上
        [left] 左
        [right] 右
       *[down] 下
    }へジャンプ
rabbit-meaning-jump = ジャンプ
rabbit-meaning-drop = ニンジンを穴に入れる
rabbit-meaning-line = { $moves }手

## Hints and reviews


## The board in words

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
rabbit-blocked-by-hedge = 生け垣があるから進めないよ。
rabbit-blocked-by-corners = くっついた生け垣の間は通れないよ。
garden-words-slide = { $way }へ進むと{ $row }行{ $column }列まですべるよ。
garden-words-hedges = 生け垣：{ $rows }。
garden-words-ice = 氷：{ $rows }。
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
trail-hint-cost-a-star = ヒントを使ったから、3つ目の星はもう一度挑戦して取ろう。
trail-end = 🏆 これが小道の最後のレベルだったよ！

