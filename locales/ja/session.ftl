## Names of empty seats

name-computer = CPU
name-forgotten = ななし

## Buttons

button-more = その他
button-route = ルート入力
button-undo = 1手戻す
button-try-again = もう一度
button-harder = 難しいマップ
button-hint = ヒント
button-resign = 降参
button-offer-draw = 引き分けを提案
button-accept-draw = 引き分けに同意
button-next-game = 次のゲーム
button-everybody-plays = 全員出場
button-everybody-plays-on = 全員出場 ✓

## Parts of a title


## Deadlines

duration-seconds = { $count }秒
duration-minutes = { $count }分
duration-hours = { $count }時間

## A challenge

challenge-not-yours = これはほかの人への挑戦だよ。

## A lobby

lobby-opener-only = それができるのは、ロビーを開いた{ $opener }だけだよ。
lobby-too-few = 遊ぶには{ $least }人必要だよ。誰かが来るのを待ってね。

## News on a board

notice-resigned = { $name }が降参。
notice-timed-out = { $name }は時間切れ。
notice-back = { $name }が復帰。
draw-offered = { $name }が引き分けを提案中。
rematch-wanted = { $name }が再戦を希望中。

## The score of several games

series-ready = { $name }は次のゲームの準備OK。
score-of = { $name } { $wins }
score-series = { $games }番勝負：{ $wins }。
score-after-a-win = { $score }前回は{ $name }の勝ち。

## An end with no winner

because-idle = 時間切れ
because-stopped = モデレーターが中止
because-stopped-by = { $name }が中止

## Refusals

nothing-due = まだ時間になっていないよ。
hint-not-in-this-game = このゲームにヒントはないよ。
rematch-opponent-left = 相手はもう抜けたよ。
review-none = このゲームに振り返りはないよ。

button-challenge-a-friend = 友達に挑戦
challenge-whom = 誰と対戦する？
heading-with = { $heading } · { $rule }
button-stand-in = 代わりに入る
button-join-next = 次の試合に参加
notice-stands-in = { $name }が離席中の人の代わりに出場。
