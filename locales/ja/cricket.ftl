cricket-title = ハンドクリケット
cricket-figure-runs = 得点
cricket-figure-best-score = 最高得点

## The heading

cricket-heading-super-over = ハンドクリケット · 延長{ $number }回
cricket-wickets-each = 1人{ $wickets }アウト

## Amounts

cricket-runs = { $runs }点
cricket-balls = { $balls }球
cricket-wickets = { $wickets }アウト
cricket-wickets-and-balls = { $wickets }・{ $balls }球

## The scorecard

cricket-score = { $side }：{ $balls }で{ $runs }、{ $wickets }。
cricket-super-over = 延長{ $number }回：
cricket-over-wicket = アウト

## Buttons and suggestions

cricket-button-call = { $parity ->
    [odd] 奇数
   *[even] 偶数
}
cricket-button-choose = { $role ->
    [bat] 先攻（打つ）
   *[bowl] 後攻（投げる）
}
cricket-meaning-call = { $parity ->
    [odd] 奇数を宣言する
   *[even] 偶数を宣言する
}
cricket-meaning-choose = { $role ->
    [bat] 先攻を選ぶ（先に打つ）
   *[bowl] 後攻を選ぶ（先に投げる）
}

## The toss


## A ball

cricket-ball-roof = 6点！{ $batter }の打球は屋上へ。
cricket-ball-run = { $batter }が激走して{ $runs }点。

## How the match stands

cricket-team = { $captain }チーム
cricket-setting = 現在{ $runs }点、残り{ $left }。
cricket-chasing = 目標{ $target }点まであと{ $runs }点、残り{ $left }。

## Refused moves


cricket-option-numbers = 選べる数字（デフォルト：1～6）。バッターが0を出すとピッチャーの数字が得点に
cricket-numbers-to-six = 数字は1～6
cricket-numbers-to-ten = 数字は1～10
cricket-numbers-from-zero = 数字は0～6
cricket-best-batter = 🏏 最優秀バッター：{ $name }、{ $runs }。
cricket-review-after = 🔎 { $name }は{ $highest }の次に、{ $picks }回中{ $times }回{ $number }を選んだ。
