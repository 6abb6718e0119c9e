cricket-title = ハンドクリケット
cricket-pitch = 数字を選んで得点！見破られたらアウト
cricket-option-overs = 攻撃を何オーバーまでにするか。1オーバーは6球（デフォルト：制限なし）
cricket-option-wickets = バッター1人のライフの数（デフォルト：1）
cricket-figure-runs = 得点
cricket-figure-best-score = 最高得点
cricket-figure-average = ライフ1個あたりの得点
cricket-figure-strike-rate = 100球あたりの得点
cricket-figure-wickets = 奪ったライフ
# These two are also buttons, beside the one that says ハンドクリケット.
cricket-table-runs = 得点（ハンドクリケット）
cricket-table-wickets = 奪ったライフ（ハンドクリケット）
cricket-help =
    {""}**🏏 ハンドクリケット**
    数字の当てっこゲーム！バッターとピッチャーに分かれて、1球ごとに2人とも1～6の数字をこっそり選ぶよ。
    🏃 **違う数字なら**、バッターの数字がそのまま得点に。
    💥 **同じ数字なら**、バッターはライフを失ってアウト。
    そのあと交代して、**点が多いほうの勝ち**。`14/1` は「14点取って、ライフを1個失った」という意味だよ。
    2チームに分かれて、23人まで遊べるよ。
    -# 文字で操作するなら、`/move` でボタンの言葉を入力してね。

## The heading

cricket-heading-super-over = ハンドクリケット · 延長戦{ $number }回目
cricket-wickets-each = ライフは1人{ $wickets }個
cricket-overs = { $overs }オーバー（{ $balls }球）
cricket-everybody-plays = 全員出場

## Amounts. They bring their own counters, so a message that takes one adds none.

cricket-runs = { $runs }点
cricket-balls = { $balls }球
cricket-wickets = ライフ{ $wickets }個
cricket-wickets-and-balls = { $wickets }と{ $balls }球

## The scorecard

cricket-legend = `6(2)` は2球で6点。`1-9` はライフを1個奪って、9点取られたという意味。`*` は今のバッター、`>` は今のピッチャー、`+` は両チームで打つ人。
cricket-runs-scored = 得点：{ $players }。
cricket-wickets-taken = 奪ったライフ：{ $players }。
cricket-score = { $side }：{ $balls }で{ $runs }、失った{ $wickets }。
cricket-super-over = 延長戦{ $number }回目：
cricket-over = ここ数球の結果：{ $balls }。
cricket-over-wicket = ライフ減少
cricket-shown = { $one }は{ $first }、{ $other }は{ $second }を選んだよ。

## Buttons and suggestions

cricket-button-call = { $parity ->
    [odd] 奇数
   *[even] 偶数
}
cricket-button-choose = { $role ->
    [bat] 打つ
   *[bowl] 投げる
}
cricket-meaning-call = { $parity ->
    [odd] 奇数と予想する
   *[even] 偶数と予想する
}
cricket-meaning-choose = { $role ->
    [bat] 先に打つ
   *[bowl] 先に投げる
}
cricket-meaning-show = { $number }を選ぶ

## The toss

cricket-to-call = { $who ->
    [you] まずは打つ順番決め。奇数と偶数、どっちにする？
   *[other] まずは打つ順番決め。{ $name }、奇数と偶数、どっちにする？
}
cricket-called = { $who ->
    [you] { $parity ->
        [odd] あなたの予想は奇数。
       *[even] あなたの予想は偶数。
    }
   *[other] { $parity ->
        [odd] { $name }の予想は奇数。
       *[even] { $name }の予想は偶数。
    }
}
cricket-tossing = { $parity ->
    [odd] { $one }と{ $other }、数字を1つずつ選んでね。合計が奇数なら、{ $one }が順番を決められるよ。
   *[even] { $one }と{ $other }、数字を1つずつ選んでね。合計が偶数なら、{ $one }が順番を決められるよ。
}
cricket-tossing-alone = { $parity ->
    [odd] 数字を選んでね。合計が奇数なら、あなたが順番を決められるよ。
   *[even] 数字を選んでね。合計が偶数なら、あなたが順番を決められるよ。
}
cricket-toss-total = { $parity ->
    [odd] { $sum }で奇数。
   *[even] { $sum }で偶数。
}
cricket-toss-won = { $who ->
    [you] { $total }順番決めはあなたの勝ち！
   *[other] { $total }順番決めは{ $name }の勝ち！
}
cricket-to-choose = { $who ->
    [you] 先に打つ（点を取る）？先に投げる（相手をアウトにする）？
   *[other] { $name }、先に打つ（点を取る）？先に投げる（相手をアウトにする）？
}

## A ball

cricket-ball-wicket = 同じ数字！{ $bowler }がライフを1個奪ったけど、{ $batter }はまだ打てるよ。
cricket-ball-bowled = アウト！{ $bowler }が{ $batter }の数字を当てた。
cricket-ball-caught = アウト！同じ数字で、{ $bowler }が{ $batter }を打ち取った。
cricket-ball-fence = 6点！{ $batter }の打球は校庭の外へ。
cricket-ball-roof = 6点！{ $batter }の打球は屋上へ。
cricket-ball-drive = 4点！{ $batter }の打球が{ $bowler }の横を抜けた。
cricket-ball-gap = 4点！{ $batter }、ナイスバッティング！
cricket-ball-single = { $batter }が1点ゲット。
cricket-ball-worked = { $batter }が{ $runs }点ゲット。
cricket-ball-run = { $batter }がダッシュして{ $runs }点。
cricket-ball-zero = { $batter }が0を選んで、{ $bowler }の数字を横取り。{ $runs }点！
cricket-retires = { $batter }は自分の分を打ち終えて交代。最後にまた打てるかも。

## How the match stands

cricket-team = { $captain }チーム
cricket-how-to-score = バッターの選んだ数字が得点に。でもピッチャーと同じ数字だとライフが減るよ。{ $wickets }を失ったら交代して、点が多いほうの勝ち。
cricket-how-to-score-zero = バッターの数字が得点に。0ならピッチャーの数字が得点になるよ。同じ数字だとライフが減り、{ $wickets }を失ったら交代。
cricket-score-explained = `{ $runs }/{ $wickets }` は、左が得点、右が失ったライフの数だよ。
cricket-setting = ここまで{ $runs }点。残りは{ $left }。
cricket-innings-over = { $who ->
    [you] 交代！{ $runs }取ればあなたの勝ち。
   *[other] 交代！{ $runs }取れば{ $side }の勝ち。
}
cricket-chasing = 目標{ $target }点：あと{ $runs }点で勝ち。残りは{ $left }。
cricket-chased = { $who ->
    [you] あなたの目標は{ $target }、結果は{ $runs }点。
   *[other] { $side }の目標は{ $target }、結果は{ $runs }点。
}
cricket-scores-level = 同点！延長戦で決着をつけよう。あと6球ずつで、ライフはバッター1人につき2個。
cricket-facing = バッターは{ $batter }、ピッチャーは{ $bowler }。2人とも数字を選んでね。
cricket-facing-alone = { $role ->
    [bat] あなたがバッター。数字を選んでね。
   *[bowl] あなたがピッチャー。相手の数字を当てよう。
}
cricket-one-has-picked = { $name }はもう選んだよ。{ $waiting }も数字を選んでね！
cricket-wins-by-runs = { $who ->
    [you] 🏆 { $runs }差であなたの勝ち！
    [computer] { $runs }差でCPUの勝ち。いい勝負だったね！
   *[other] 🏆 { $runs }差で{ $side }の勝ち！
}
cricket-wins-by-wickets = { $who ->
    [you] 🏆 { $wickets }を残して、あなたの勝ち！
    [computer] { $wickets }を残して、CPUの勝ち。いい勝負だったね！
   *[other] 🏆 { $wickets }を残して、{ $side }の勝ち！
}
cricket-wins-by-forfeit = 🏆 相手がゲームを抜けたから、{ $side }の勝ち。

## Refused moves and options

cricket-unreadable = { $typed } は読み取れなかったよ。数字など、ボタンに書いてあるとおりに入力してね。
cricket-no-such-pick = 数字は1～6から選んでね。{ $number }は選べないよ。
cricket-pick-is-final = 選んだ数字はもう変えられないよ。相手を待ってね。
cricket-not-your-turn = まだあなたの番じゃないよ。誰の番かは盤面を見てね。
cricket-call-first = まずは順番決め。「奇数」か「偶数」を選んでね。
cricket-choose-first = 順番決めはあなたの勝ち！「打つ」か「投げる」を選んでね。
cricket-pick-now = 今は数字を選んでね。

## The house rule for numbers

cricket-option-numbers = 選べる数字（デフォルト：1～6）。バッターが0を選ぶと、ピッチャーの数字が得点になるよ
cricket-numbers-to-six = 数字は1～6
cricket-numbers-to-ten = 数字は1～10
cricket-numbers-from-zero = 数字は0～6
cricket-pick-from = この試合では{ $least }～{ $most }の数字を選んでね。

## The end of a match of teams

cricket-best-batter = 🏏 ベストバッター：{ $name }（{ $runs }）
cricket-best-bowler = 🎯 ベストピッチャー：{ $name }（{ $wickets }を奪った）

## The review

cricket-review-title = 振り返り · 数字は読まれやすかった？
cricket-review-favourite = 🔎 { $name }は{ $picks }球中{ $times }球で{ $number }を選んだよ。お気に入りの数字は読まれやすい！
cricket-review-after = 🔎 { $name }は{ $highest }の次に{ $number }を選んだことが、{ $picks }回中{ $times }回あったよ。
cricket-review-no-habit = { $name }は数字を{ $picks }回選んだけど、クセは見つからなかったよ。
cricket-review-no-habits = 誰の数字にもクセは見つからなかったよ。
