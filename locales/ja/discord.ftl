language-name = 日本語

## Buttons

button-cancel = キャンセル
button-rules = ルール
button-stop = ゲームを中止
button-forget = 消去する
button-previous = 前へ
button-next = 次へ
button-thread = スレッドで遊ぶ
button-start-your-own = 自分もゲームを始める

## Small print under a board

board-no-longer-kept = このゲームは終了していて、もう表示できないよ。

## Calls

call-turn = あなたの番だよ！

## Starting a game

challenge-a-bot = ほかのボットとは遊べないよ。CPU戦ならこのボットに挑戦してね。
challenge-yourself = 自分には挑戦できないよ。CPU戦ならこのボットに挑戦してね。
permission-view = チャンネルを見る
permission-send = メッセージを送信
permission-send-in-threads = スレッドでメッセージを送信
permission-create-threads = 公開スレッドの作成

## A busy channel, and threads

busy = ここではもうゲームが進行中だよ。
busy-game = ここではもうゲームが進行中だよ。 { $link }
thread-with = { $name }と{ $game }
thread-opened = ゲームは { $thread } にあるよ。
thread-too-many = スレッドを作れないよ。このサーバーのアクティブなスレッド数がDiscordの上限に達しているよ。
thread-wrong-channel = スレッドを作れないよ。この種類のチャンネルはスレッドに非対応だよ。
thread-automod = スレッドを作れないよ。名前がAutoModにブロックされたよ。
thread-not-now = 今はDiscordがスレッドの作成を受け付けてくれないよ。少し待ってから試してね。
signpost-lobby = { $name }が { $thread } で参加者を募集中：{ $game }
signpost-challenge = { $players } の対戦が { $thread } で返事待ち：{ $game }

## Playing

done = 完了！
nothing-changed = 何も変更していないよ。
route-label = 手を順番に入力
route-example = d d sd p（w 上、a 左、s 下、d 右、j ジャンプ、p 拾う・入れる）
review-too-long = そのゲームは長すぎて振り返れないよ。

## The board

board-not-posted = 盤面を投稿できないよ：{ $why }。
cause-locked = スレッドがロックされたから、このゲームは終了したよ
cause-automod = AutoModにブロックされたよ
cause-other = Discordに拒否されたよ

## The daily map


## Being forgotten


## Faults

apology = ごめんね、こちらでエラーが起きたよ。もう一度試してね。

thread-limited = Discordの制限で、スレッドを続けて作れないよ。次まで最大{ $wait }待ってね。
