# 手 is both a hand and a move, so here a move is 手 only after a number.

chopsticks-title = 指バトル
chopsticks-pitch = 相手の両手を先にダウンさせよう
chopsticks-option-rules = 指が5を超えたら、5を引いて続ける（デフォルト）？それともダウン（cutoff）？
chopsticks-rollover = 5を超えたら5を引く（rollover）
chopsticks-cutoff = 5以上でダウン（cutoff）
chopsticks-help =
    {""}**✋ 指バトル（手遊びの「わりばし」）**
    両手とも指1本でスタート。**相手の両手をダウンさせたら勝ち**。自分の番には、タッチするか、指を分けよう。
    👉 相手の手に**タッチ**すると、自分の指の数が相手に足されるよ。ちょうど5でその手はダウン💀。5を超えたら5を引くから、7なら2。（`rules: cutoff` なら、5を超えてもダウン。）
    🤲 **分ける**と、自分の両手の間で指を移せるよ。1と3なら2と2に。ダウンした手も復活できる。
    同じ指の並びが3回出たら引き分け。
    -# 文字で操作するなら、`/move` でボタンの言葉を入力してね。

## The board

chopsticks-to-move = { $who ->
    [you] あなたの番だよ。
   *[other] { $name }の番だよ。
}
chopsticks-wins = { $who ->
    [you] 🏆 あなたの勝ち！
    [computer] 今回はCPUの勝ち。いい勝負だったね！
   *[other] 🏆 { $name }の勝ち！
}
chopsticks-drawn = 🤝 同じ指の並びが3回出たから、{ $names }の引き分け。
chopsticks-lesson = タッチすると自分の指の数が相手に足され、5でダウン。相手の両手をダウンさせたら勝ち！自分の指を分ければ、ダウンした手も復活できるよ。
chopsticks-rollover-lesson = ダウンはちょうど5のときだけ。5を超えたら5を引くから、6なら1になるよ。
chopsticks-draw-agreed = 🤝 { $names }は引き分けに同意したよ。
chopsticks-buttons-explained = `1▸3R` は、自分の指1本でプレイヤー3の右手（R）にタッチ。指の数が相手に足され、5でダウンだよ。
chopsticks-stood-twice = この指の並びは2回目。あと1回で引き分けだよ。
chopsticks-hit = { $who ->
    [you] あなたの{ $with }がCPUの{ $on }にタッチ、{ $result }。
    [computer] CPUの{ $with }があなたの{ $on }にタッチ、{ $result }。
   *[other] { $name }の{ $with }が{ $target }の{ $on }にタッチ、{ $result }。
}
chopsticks-knocked-out = { $who ->
    [you] CPUの{ $on }をダウンさせた！
    [computer] CPUがあなたの{ $on }をダウンさせたよ。
   *[other] { $name }が{ $target }の{ $on }をダウンさせた！
}
# These three have no tense, so that they fit both the news and a hint.
chopsticks-result-grows = 合わせて{ $to }
chopsticks-result-rolls = 合わせて{ $sum }だから5を引いて{ $to }
chopsticks-result-dead = その手はダウン
chopsticks-split = { $who ->
    [you] あなたは指を{ $left }と{ $right }に分けたよ。
    [computer] CPUは指を{ $left }と{ $right }に分けたよ。
   *[other] { $name }は指を{ $left }と{ $right }に分けたよ。
}

## The hands in words

chopsticks-numbered = プレイヤー{ $number }（{ $name }）
chopsticks-holds = { $who ->
    [you] あなたの指は左手が{ $left }本、右手が{ $right }本。
   *[other] { $name }の指は左手が{ $left }本、右手が{ $right }本。
}
chopsticks-is-out = { $name }は脱落。指は左手が{ $left }本、右手が{ $right }本。

## Buttons

chopsticks-button-hit = { $with }で{ $on }にタッチ→{ $to }
chopsticks-button-split = { $left }+{ $right }に分ける
chopsticks-typed = { $letter ->
    [a] タッチ, たっち, 攻撃
    [s] 分ける, わける, 分割
    [l] 左手, 左, ひだり
   *[r] 右手, 右, みぎ
}

## A hit in full. What comes before the first 、 can be typed as the move.

chopsticks-meaning-hit = { $with }で相手の{ $on }にタッチ、{ $result }
chopsticks-meaning-hit-player = { $with }で{ $name }の{ $on }にタッチ、{ $result }

## Refused moves

chopsticks-unreadable = { $typed } は読み取れなかったよ。左手で相手の右手にタッチするなら `タッチ 左手 右手`、指を1本ずつに分けるなら `分ける 1 1` と入力してね。
chopsticks-no-such-count = 片手の指は0～4本。{ $count }本にはできないよ。
chopsticks-no-such-player = プレイヤー番号は1～4。{ $player }番はいないよ。
chopsticks-you-are-out = このゲームからはもう脱落しているよ。
chopsticks-not-your-turn = まだあなたの番じゃないよ。誰の番かは盤面を見てね。
chopsticks-name-a-target = どのプレイヤーにタッチする？`{ $typed }` の後に{ $choices }を付けてね。
chopsticks-wrong-target = { $why ->
    [you] プレイヤー{ $player }はあなただよ！プレイヤー{ $choices }にタッチしてね。
    [out] プレイヤー{ $player }は脱落したよ。プレイヤー{ $choices }にタッチしてね。
   *[absent] このゲームにプレイヤー{ $player }はいないよ。プレイヤー{ $choices }にタッチしてね。
}
chopsticks-your-hand-is-dead = { $side ->
    [left] あなたの左手はダウン中。右手でタッチしてね。
   *[right] あなたの右手はダウン中。左手でタッチしてね。
}
chopsticks-their-hand-is-dead = { $side ->
    [left] 相手の左手はもうダウンしているよ。右手にタッチしてね。
   *[right] 相手の右手はもうダウンしているよ。左手にタッチしてね。
}
chopsticks-split-giver = { $side ->
    [left] 「{ $from }」を「{ $into }」にするなら、指は左手から移すよ。{ $typed } を試してね。
   *[right] 「{ $from }」を「{ $into }」にするなら、指は右手から移すよ。{ $typed } を試してね。
}
chopsticks-split-total = 指は合計{ $total }本にしてね。「{ $hands }」だと{ $sum }本になっちゃうよ。
chopsticks-split-same = もう「{ $hands }」になっているよ。
chopsticks-split-swap = 左右を入れ替えるだけでは、分けたことにならないよ。
chopsticks-split-try = { $why }{ $splits } を試してね。
chopsticks-split-none = { $why }「{ $hands }」からは分けられないから、タッチしてね。

## Hints

chopsticks-hint = おすすめは「{ $meaning }」（入力するなら `{ $typed }`）。{ $why }
chopsticks-hint-win = { $moves ->
    [1] これですぐに勝てるよ！
   *[other] 相手がどう来ても、{ $moves }手以内に勝てるよ。
}
chopsticks-hint-draw = これなら安全。どちらもミスしなければ引き分けだよ。
chopsticks-hint-loss = 相手がミスしなければ負けちゃうけど、これなら相手は勝つまでに{ $moves }手かかるよ。

## The review

chopsticks-review-title = 振り返り · 勝負の分かれ目
chopsticks-review-move = 🔎 { $number }手目：{ $players }。
chopsticks-review-held = { $name }の指は{ $left }と{ $right }
chopsticks-review-mistake = { $lost ->
    [win] ここで勝ちを逃しちゃった。「{ $better }」のほうがよかったね。
   *[draw] これで相手が必ず勝てる形になっちゃった。「{ $better }」のほうがよかったね。
}
chopsticks-review-gave-up = { $name }がゲームを抜けたよ。
chopsticks-review-flawless = { $rules ->
    [cutoff] 誰もミスしなかったよ。「5以上でダウン」のルールには、後攻に必勝法があるんだ。
   *[rollover] 誰もミスしなかったよ。お見事！
}
chopsticks-review-flawless-end = 最後の{ $moves }手は、誰もミスしなかったよ。
chopsticks-review-you-were-flawless = 最後の{ $moves }手の間、あなたはノーミス。お見事！
chopsticks-review-unjudged = ミスを見つけられるのは、2人対戦のときだけだよ。
chopsticks-review-empty = 1手も進まずに終わったよ。

## House rules for splits, and the computer's top level

chopsticks-option-splits = 指の分け方のハウスルール（デフォルト：分け方は自由）
chopsticks-splits-free = 分け方は自由
chopsticks-splits-no-empty = 片手を0本にする分け方はなし
chopsticks-splits-even = 分けるなら左右同じ数に
chopsticks-splits-no-revive = ダウンした手は復活しない
chopsticks-splits-none = 分けるのはなし
chopsticks-splits = { $splits ->
    [no-empty] 0本に分けるのはなし
    [even] 分けるなら半分ずつ
    [no-revive] 復活なし
   *[none] 分けるのはなし
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] ハウスルール `no-empty` では、両手に指が残るように分けてね。
    [even] ハウスルール `even` では、両手が同じ数になるように分けてね。
    [no-revive] ハウスルール `no-revive` では、片手がダウン中だと分けられないよ。
   *[none] ハウスルール `none` だから、このゲームでは指を分けられないよ。タッチしてね。
}
chopsticks-summit-draw = このルールでは誰も最強CPUに勝てないから、引き分けが最高の結果だよ。
chopsticks-summit-second = どちらもミスしなければ後攻の勝ち。再戦すると先攻と後攻が入れ替わるよ。
