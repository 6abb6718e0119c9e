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
button-describe = 文章で表示
button-offer-draw = 引き分けを提案
button-accept-draw = 引き分けに同意
button-next-game = 次のゲーム
button-everybody-plays = 全員出場
button-everybody-plays-on = 全員出場 ✓
button-remove = 外す

## Parts of a title

daily-title = デイリーうさぎ #{ $number }
title-computer = { $level ->
    [easy] CPUよわい
   *[normal] CPUふつう
    [perfect] CPU最強
}
title-hinted = ヒント使用、記録なし
title-chosen-seed = シード値指定、記録なし
title-practice = 練習、記録なし

## Deadlines

deadline-challenge = 期限切れ
deadline-lobby = 締め切り
deadline-idle = 放置で終了
deadline-team = 自動で選択
deadline-move = 時間切れ
deadline-offer = 受付終了
duration-seconds = { $count }秒
duration-minutes = { $count }分
duration-hours = { $count }時間

## A challenge

challenge = 挑戦状だよ！相手は{ $name }。初めてなら `/help` へ。
challenge-is-yours = 受けられるのは挑戦された人だけだよ。取り下げるなら「断る」を押してね。
challenge-not-yours = これはほかの人への挑戦だよ。
challenge-unanswered = ゲームはまだ始まっていないよ。挑戦の返事を待っているところ。

## A lobby

lobby-places = 参加者 { $taken }/{ $most }人
lobby-common = 両チームで打つ助っ人：{ $name }
lobby-everybody-plays = 全員出場：出番をみんなで分け合うよ。
lobby-looking = { $opener }が募集中。「参加」を押してね！
lobby-ready = 「開始」は{ $opener }が押すよ。募集から1分たてば参加者の誰でもOK。
lobby-not-in = このロビーには入っていないよ。遊ぶなら「参加」を押してね。
lobby-already-in = もうこのロビーに入っているよ。
lobby-already-gone = その人はもうロビーにいないよ。
lobby-full = このロビーは満員だよ。定員は{ $most }人。
lobby-has-company = CPU戦は1対1だけ。このロビーにはほかの参加者がいるよ。
lobby-opener-only = それができるのは、ロビーを開いた{ $opener }だけだよ。
lobby-openers-minute = 今開始できるのは{ $opener }だけ。募集から1分たてば、あなたも開始できるよ。
lobby-too-few = 遊ぶには{ $least }人必要だよ。誰かが来るのを待ってね。
lobby-common-has-no-side = あなたは助っ人だから、両チームで打つよ。
lobby-nobody-to-change-with = 入れ替われる相手がまだいないよ。
lobby-still-open = ゲームはまだ始まっていないよ。ロビーで募集中。

## News on a board

notice-resigned = { $name }が降参。
notice-timed-out = { $name }は時間切れ。
notice-picked-for = { $names }は時間切れ。
notice-back = { $name }が復帰。
away = 離席中（自動プレイ）：{ $names }
away-many = 離席中（自動プレイ）：{ $count }人
draw-offered = { $name }が引き分けを提案中。
rematch-wanted = { $name }が再戦を希望中。

## The score of several games

series-of = { $games }番勝負。
series-ready = { $name }は次のゲームの準備OK。
series-won = 🏅 { $name }がシリーズ制覇！
score-of = { $name } { $wins }
score = スコア：{ $wins }。
score-series = { $games }番勝負：{ $wins }。
score-after-a-win = { $score }前回は{ $name }の勝ち。
score-after-a-draw = { $score }前回は引き分け。

## An end with no winner

no-game-declined = 不成立：挑戦は断られたよ。
no-game-withdrawn = 不成立：取り下げられたよ。
no-game-redealt = 不成立：別のマップに変えたよ。
no-game = 不成立：{ $why }。
no-result = 勝敗なし：{ $why }。
because-idle = 時間切れ
because-stopped = モデレーターが中止
because-stopped-by = { $name }が中止
because-replaced = 動きがなく、新しいゲームと入れ替え
because-unreachable = 盤面を表示できず終了
because-unplayed = 両者の手がそろう前に終了
because-too-long = 手数の上限に到達

## Refusals

nothing-due = まだ時間になっていないよ。
not-playing = このゲームには参加していないよ。自分で始めるなら `/help` を見てね。
already-begun = このゲームはもう始まっているよ。
button-of-an-earlier-move = それは前の手のボタンだよ。盤面はもう先に進んでいるよ。
you-are-away = 離席中だから自動でプレイしているよ。盤面の「復帰」を押してね。
already-away = もう離席中だよ。また遊ぶなら「復帰」を押してね。
already-out = このゲームからはもう抜けているよ。
not-away = 離席中にはなっていないよ。
away-too-often = 離席が多すぎたから、このゲームは最後まで自動でプレイするよ。
draw-not-here = このゲームは合意で引き分けにはできないよ。
draw-already-offered = 引き分けは提案済み。相手が次の手を指すまで有効だよ。
too-late-to-redeal = マップを変えられるのは1手目の前だけ。あきらめるなら `/resign` を使ってね。
nothing-to-undo = これ以上は戻せないよ。
no-second-try = このゲームはやり直せないよ。
hint-not-on-the-daily = デイリーマップにヒントはないよ。みんな同じ条件で勝負！
hint-not-against-people = 対人戦ではヒントは使えないよ。練習ならCPU戦でどうぞ。
hint-not-in-this-game = このゲームにヒントはないよ。
daily-no-resigning = デイリーマップは降参できないよ。UTC 0時（日本時間9時）まで続きを遊べるよ。
daily-played = 今日のマップはプレイ済み。次はUTC 0時（日本時間9時）だよ。
over-offers-another = このゲームは終了したよ。盤面から次を始められるよ。
rematch-opponent-left = 相手はもう抜けたよ。
rematch-already-asked = 次のゲームは申し込み済み。相手がOKしたら始まるよ。
review-erased = プレイヤーがデータを消去したから、そのゲームの手順は残っていないよ。
review-unfinished = 振り返れるのは終了したゲームだけ。デイリーマップは対象外だよ。
review-none = このゲームに振り返りはないよ。

button-harder-computer = 強くする
button-easier = 弱くする
button-challenge-a-friend = 友達に挑戦
challenge-whom = 誰と対戦する？
challenge-from-my-dm = このDMはほかの人には見えないよ。共通のサーバーか、友達とのDMで挑戦してね。
heading-with = { $heading } · { $rule }
button-stand-in = 代わりに入る
button-join-next = 次の試合に参加
notice-stands-in = { $name }が離席中の人の代わりに出場。
latecomers-waiting = 次の試合の参加待ち：{ $count }人。
latecomer-is-playing = もうこの試合に参加しているよ。次の試合にも出られるよ。
latecomer-nobody-away = 今は誰も離席していないよ。次の試合なら参加できるよ。
