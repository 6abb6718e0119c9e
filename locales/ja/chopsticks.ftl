chopsticks-title = 割り箸
chopsticks-rollover = 繰り越し（rollover）
chopsticks-cutoff = 打ち切り（cutoff）

## The board

chopsticks-draw-agreed = 🤝 { $names }は合意で引き分け。

## The hands in words

chopsticks-numbered = プレイヤー{ $number }（{ $name }）
chopsticks-is-out = { $name }は脱落。左手{ $left }本、右手{ $right }本。

## Buttons


## An attack in full


## Refused moves

chopsticks-no-such-player = プレイヤー番号は1～4だよ。{ $player }番はいないよ。
chopsticks-split-same = もう{ $hands }になっているよ。
chopsticks-split-try = { $why }{ $splits } を試してね。

## Hints


## The review

chopsticks-review-title = 振り返り · 勝負の分かれ目
chopsticks-review-move = 🔎 { $number }手目：{ $players }。
chopsticks-review-gave-up = { $name }がゲームを抜けた。

chopsticks-option-splits = 分割のハウスルール（デフォルト：分割は自由）
chopsticks-splits-free = 分割は自由
chopsticks-splits-no-empty = 手が0本になる分割は禁止
chopsticks-splits-even = 均等な分割だけ
chopsticks-splits-none = 分割なし
