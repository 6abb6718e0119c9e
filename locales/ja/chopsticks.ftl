chopsticks-title = 割り箸
chopsticks-pitch = 指で勝負！先に相手の両手を倒そう
chopsticks-option-rules = 5を超えたら繰り越し（デフォルト）か、打ち切りでダウンか
chopsticks-rollover = 繰り越し（rollover）
chopsticks-cutoff = 打ち切り（cutoff）
chopsticks-help =
    {""}**✋ 割り箸**
    両手とも指1本でスタート。**相手の両手をダウンさせたら勝ち**。自分の番にどちらかを選ぼう。
    👉 **攻撃**：相手の手に自分の指の数を足す。5でダウン💀、超えたら繰り越し（4と3で2）。`cutoff`（打ち切り）では超えてもダウン。
    🤲 **分割**：自分の指を分け直す（1 3→2 2）。ダウンした手も復活できる。
    同じ局面が3回出たら引き分け。
    -# 入力は `/move` で。`A L R` は左手で相手の右手を攻撃、`S 2 2` は分割。

## The board

chopsticks-heading = { $rules ->
    [cutoff] 割り箸 · 打ち切り
   *[rollover] 割り箸 · 繰り越し
}
chopsticks-to-move = { $name }の番。
chopsticks-wins = 🏆 { $name }の勝ち！
chopsticks-drawn = 🤝 同じ局面が3回。{ $names }は引き分け。
chopsticks-draw-agreed = 🤝 { $names }は合意で引き分け。
chopsticks-buttons-explained = `3R→2` は、プレイヤー3の右手を攻撃して2にするボタン。
chopsticks-stood-twice = この局面は2回目。あと1回で引き分け。
chopsticks-hit = { $with ->
    [left] { $on ->
        [left] { $name }が左で{ $target }の左を攻撃：{ $result }
       *[right] { $name }が左で{ $target }の右を攻撃：{ $result }
    }
   *[right] { $on ->
        [left] { $name }が右で{ $target }の左を攻撃：{ $result }
       *[right] { $name }が右で{ $target }の右を攻撃：{ $result }
    }
}
chopsticks-result-grows = { $from }が{ $to }に
chopsticks-result-rolls = { $from }が繰り越しで{ $to }に
chopsticks-result-dead = ダウン
chopsticks-split = { $name }が{ $left }と{ $right }に分割。

## The hands in words

chopsticks-numbered = プレイヤー{ $number }（{ $name }）
chopsticks-holds = { $name }は左手{ $left }本、右手{ $right }本。
chopsticks-is-out = { $name }は脱落。左手{ $left }本、右手{ $right }本。

## Buttons

chopsticks-button-hit = { $on ->
    [left] 左を攻撃 { $from }→{ $to }
   *[right] 右を攻撃 { $from }→{ $to }
}
chopsticks-button-split = 分割 { $hands }

## An attack in full

chopsticks-meaning-hit = { $on ->
    [left] 相手の左を攻撃：{ $result }
   *[right] 相手の右を攻撃：{ $result }
}
chopsticks-meaning-hit-player = { $on ->
    [left] { $name }の左を攻撃：{ $result }
   *[right] { $name }の右を攻撃：{ $result }
}

## Refused moves

chopsticks-unreadable = { $typed } は読み取れないよ。`A L R` なら左手で相手の右手を攻撃、`S 1 1` なら指を1と1に分割。
chopsticks-no-such-count = 指の数は0～4だよ。{ $count }にはできないよ。
chopsticks-no-such-player = プレイヤー番号は1～4だよ。{ $player }番はいないよ。
chopsticks-you-are-out = このゲームからはもう脱落しているよ。
chopsticks-not-your-turn = 今はあなたの番じゃないよ。誰の番かは盤面を見てね。
chopsticks-name-a-target = 誰を攻撃する？`{ $typed }` の後に{ $choices }を付けてね。
chopsticks-wrong-target = { $why ->
    [you] プレイヤー{ $player }はあなただよ。プレイヤー{ $choices }を攻撃してね。
    [out] プレイヤー{ $player }は脱落したよ。プレイヤー{ $choices }を攻撃してね。
   *[absent] プレイヤー{ $player }はいないよ。プレイヤー{ $choices }を攻撃してね。
}
chopsticks-your-hand-is-dead = { $side ->
    [left] あなたの左手はダウン中。右手で攻撃してね。
   *[right] あなたの右手はダウン中。左手で攻撃してね。
}
chopsticks-their-hand-is-dead = { $side ->
    [left] 相手の左手はダウン中。右手を攻撃してね。
   *[right] 相手の右手はダウン中。左手を攻撃してね。
}
chopsticks-split-giver = { $side ->
    [left] { $from }から{ $into }にするなら、指を渡すのは左手。{ $typed } にしてね。
   *[right] { $from }から{ $into }にするなら、指を渡すのは右手。{ $typed } にしてね。
}
chopsticks-split-total = 分割しても合計は{ $total }のまま。{ $hands }だと{ $sum }になっちゃうよ。
chopsticks-split-same = もう{ $hands }になっているよ。
chopsticks-split-swap = 左右を入れ替えるだけの分割はできないよ。
chopsticks-split-try = { $why }{ $splits } を試してね。
chopsticks-split-none = { $why }{ $hands }からは分割できないから、攻撃してね。

## Hints

chopsticks-hint = { $meaning }（`{ $typed }`）。{ $why }
chopsticks-hint-win = { $moves ->
    [1] この一手で勝ちだよ。
   *[other] どう守られても、自分の手数であと{ $moves }手以内に勝てるよ。
}
chopsticks-hint-draw = お互いに最善を尽くすと引き分けだよ。
chopsticks-hint-loss = 相手が最善なら負けだけど、これが一番粘れるよ。決着まで相手はあと{ $moves }手。

## The review

chopsticks-review-title = 振り返り · 勝負の分かれ目
chopsticks-review-move = 🔎 { $number }手目：{ $players }。
chopsticks-review-held = { $name }は{ $hands }
chopsticks-review-mistake = { $lost ->
    [win] ここで勝ちを逃した。正解は「{ $better }」。
   *[draw] ここで引き分けを逃した。正解は「{ $better }」。
}
chopsticks-review-gave-up = { $name }がゲームを抜けた。
chopsticks-review-flawless = { $rules ->
    [cutoff] 勝ちや引き分けを逃す手はなかったよ。打ち切りルールは、最善を尽くせば後手の勝ち。
   *[rollover] 勝ちや引き分けを逃す手はなかったよ。
}
chopsticks-review-flawless-end = 最後の{ $moves }手に、勝ちや引き分けを逃す手はなかったよ。
chopsticks-review-unjudged = 手を評価できるのは2人対戦だけだよ。
chopsticks-review-empty = 1手も指されなかったよ。

chopsticks-option-splits = 分割のハウスルール（デフォルト：分割は自由）
chopsticks-splits-free = 分割は自由
chopsticks-splits-no-empty = 手が0本になる分割は禁止
chopsticks-splits-even = 均等な分割だけ
chopsticks-splits-no-revive = ダウンした手は復活しない
chopsticks-splits-none = 分割なし
chopsticks-splits = { $splits ->
    [no-empty] 0への分割なし
    [even] 均等分割
    [no-revive] 復活なし
   *[none] 分割なし
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] ハウスルール `no-empty` では、分割しても両手に指を残してね。
    [even] ハウスルール `even` では、両手が同じ数になるように分割してね。
    [no-revive] ハウスルール `no-revive` では、片手がダウン中は分割できないよ。
   *[none] ハウスルール `none` だから、このゲームに分割はないよ。攻撃してね。
}
chopsticks-summit-draw = このルールでは最善を尽くす相手には誰も勝てないから、引き分けが最高の結果だよ。
chopsticks-summit-second = 最善を尽くせば後手の勝ち。再戦では先手と後手が入れ替わるよ。
chopsticks-review-you-were-flawless = 最後の{ $moves }手で、あなたは勝ちも引き分けも一度も逃さなかったよ。
