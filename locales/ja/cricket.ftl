cricket-title = ハンドクリケット
cricket-pitch = 奇数か偶数か！数字を読まれるまで点を稼ごう
cricket-option-overs = 1イニングのオーバー数。1オーバーは6球（デフォルト：無制限）
cricket-option-wickets = バッター1人が交代するまでのアウト数（デフォルト：1）
cricket-figure-runs = 得点
cricket-figure-best-score = 最高得点
cricket-figure-average = 平均得点
cricket-figure-strike-rate = 100球あたり得点
cricket-figure-wickets = 奪アウト
cricket-table-runs = ハンドクリケット · 得点
cricket-table-wickets = ハンドクリケット · 奪アウト
cricket-help =
    {""}**🏏 ハンドクリケット**
    お互いに1～6の数字をこっそり選ぶ、読み合いゲーム。先攻はトスで決めるよ。
    🏃 **違う数字**：バッターの数字がそのまま得点に。
    💥 **同じ数字**：バッターはアウト。
    その後は攻守交代。**点が多いほうの勝ち**。`14/1` は14点・1アウトのこと。
    ロビーなら最大23人でチーム戦もできる。
    -# 入力は `/move` で。`odd`（奇数）、`even`（偶数）、`bat`（先攻）、`bowl`（後攻）、`1`～`6`。

## The heading

cricket-heading = ハンドクリケット · { $options }
cricket-heading-everybody-plays = ハンドクリケット · { $options } · 全員出場
cricket-heading-super-over = ハンドクリケット · 延長{ $number }回
cricket-wickets-each = 1人{ $wickets }アウト
cricket-overs-and-wickets = { $overs }オーバー、{ $wickets }

## Amounts

cricket-runs = { $runs }点
cricket-balls = { $balls }球
cricket-wickets = { $wickets }アウト
cricket-wickets-and-balls = { $wickets }・{ $balls }球

## The scorecard

cricket-legend = `*` はバッター、`6(2)` は2球で6点。`>` はピッチャー、`1-9` は1奪アウト9失点。`+` は両チームで打つ助っ人。
cricket-score = { $side }：{ $balls }で{ $runs }、{ $wickets }。
cricket-super-over = 延長{ $number }回：
cricket-over = 直近のオーバー：{ $balls }。
cricket-over-wicket = アウト
cricket-shown = { $one }は{ $first }、{ $other }は{ $second }を出した。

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
cricket-meaning-show = { $number }を出す

## The toss

cricket-to-call = トス！{ $name }、奇数？偶数？
cricket-called = { $parity ->
    [odd] { $name }は奇数を宣言。
   *[even] { $name }は偶数を宣言。
}
cricket-tossing = { $one }と{ $other }のトス。{ $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum }で奇数。トスは{ $name }の勝ち。
   *[even] { $sum }で偶数。トスは{ $name }の勝ち。
}
cricket-to-choose = { $name }、先攻？後攻？
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum }で奇数。トスに勝った{ $name }は先攻。
       *[bowl] { $sum }で奇数。トスに勝った{ $name }は後攻。
    }
   *[even] { $role ->
        [bat] { $sum }で偶数。トスに勝った{ $name }は先攻。
       *[bowl] { $sum }で偶数。トスに勝った{ $name }は後攻。
    }
}

## A ball

cricket-ball-wicket = { $bowler }が1アウト奪取！{ $batter }はまだ打つ。
cricket-ball-bowled = アウト！{ $bowler }の剛球に{ $batter }、空振り。
cricket-ball-caught = アウト！{ $batter }の打球を{ $bowler }がキャッチ。
cricket-ball-fence = 6点！{ $batter }が{ $bowler }の球を校庭の外へ。
cricket-ball-roof = 6点！{ $batter }の打球は屋上へ。
cricket-ball-drive = 4点！{ $batter }が{ $bowler }から痛烈な一打。
cricket-ball-gap = 4点！{ $batter }が守備の間を抜いた。
cricket-ball-single = { $batter }がちゃっかり1点。
cricket-ball-worked = { $batter }が{ $bowler }から{ $runs }点。
cricket-ball-run = { $batter }が激走して{ $runs }点。
cricket-retires = { $batter }は交代。最後にまた打てるかも。

## How the match stands

cricket-team = { $captain }チーム
cricket-how-to-score = バッターの数字が得点に。2人が同じ数字ならアウト。
cricket-setting = 現在{ $runs }点、残り{ $left }。
cricket-innings-over = 攻守交代。{ $side }は目標の{ $target }点を取れば勝ち。
cricket-chasing = 目標{ $target }点まであと{ $runs }点、残り{ $left }。
cricket-chased = 目標{ $target }点に対し、{ $side }は{ $runs }点。
cricket-scores-level = 同点！延長戦は6球、1人2アウト。
cricket-facing = バッター{ $batter }、ピッチャー{ $bowler }。{ $picks }
cricket-both-pick = 2人とも数字を選んでね。
cricket-one-has-picked = { $name }は選択済み。{ $waiting }待ち。
cricket-wins-by-runs = { $when ->
    [super-over] 🏆 延長戦で{ $side }が{ $runs }点差の勝利！
   *[match] 🏆 { $side }が{ $runs }点差で勝利！
}
cricket-wins-by-wickets = { $when ->
    [super-over] 🏆 延長戦で{ $side }が{ $wickets }アウト残して勝利！
   *[match] 🏆 { $side }が{ $wickets }アウト残して勝利！
}
cricket-wins-by-forfeit = 🏆 相手の棄権で{ $side }の勝利！

## Refused moves

cricket-unreadable = { $typed } は読み取れないよ。使えるのは `odd`、`even`、`bat`、`bowl`、`1`～`6`。
cricket-no-such-pick = 数字は1～6から選んでね。{ $number }は出せないよ。
cricket-pick-is-final = 選んだ数字はもう変えられないよ。相手を待ってね。
cricket-not-your-turn = 今はあなたの番じゃないよ。誰の番かは盤面を見てね。
cricket-call-first = まずはトス。`odd`（奇数）か `even`（偶数）を宣言してね。
cricket-choose-first = トスに勝ったよ。`bat`（先攻）か `bowl`（後攻）を選んでね。
cricket-pick-now = 今は数字を出すところ。`1`～`6` から選んでね。

cricket-option-numbers = 選べる数字（デフォルト：1～6）。バッターが0を出すとピッチャーの数字が得点に
cricket-numbers-to-six = 数字は1～6
cricket-numbers-to-ten = 数字は1～10
cricket-numbers-from-zero = 数字は0～6
cricket-pick-from = この試合では{ $least }～{ $most }の数字を選んでね。
cricket-how-to-score-zero = バッターの数字が得点に。0ならピッチャーの数字が得点。同じ数字ならアウト。
cricket-ball-zero = { $batter }が0を出して、{ $bowler }の{ $runs }を横取り！
cricket-best-batter = 🏏 最優秀バッター：{ $name }、{ $runs }。
cricket-best-bowler = 🎯 最優秀ピッチャー：{ $name }、{ $wickets }を奪い、失点は{ $runs }。
cricket-review-title = 振り返り · 数字に出たクセ
cricket-review-favourite = 🔎 { $name }は{ $picks }球中{ $times }球で{ $number }を選んだ。お気に入りは読まれやすいよ。
cricket-review-after = 🔎 { $name }は{ $highest }の次に、{ $picks }回中{ $times }回{ $number }を選んだ。
cricket-review-no-habit = { $name }の{ $picks }球に、目立つクセはなかったよ。
cricket-review-no-habits = 誰の数字にも目立つクセはなかったよ。
