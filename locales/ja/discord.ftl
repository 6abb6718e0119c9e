language-name = 日本語

## Buttons

button-cancel = キャンセル
button-rules = ルール
button-refresh = 更新
button-stop = ゲームを中止
button-forget = 消去する
button-previous = 前へ
button-next = 次へ
button-thread = スレッドで遊ぶ
button-start-your-own = 自分もゲームを始める

## Small print under a board

deadline = { $when }に{ $what } · 制限{ $wait }
unpinned-no-permission = ピン留め不可：「メッセージをピン留め」権限なし。
unpinned-full = ピン留め不可：ピンの数が上限。
unpinned-other = ピン留め不可：ここではDiscordが受け付けないよ。
board-no-longer-kept = このゲームは終了していて、もう表示できないよ。

## Calls

call-begun = ゲーム開始！
call-match = 試合が始まるよ！
call-rematch = 再戦だよ！参加しないなら「抜ける」を押してね。
call-turn = あなたの番だよ！

## Starting a game

which-game = どのゲームで{ $name }に挑戦する？
challenge-a-bot = ほかのボットとは遊べないよ。CPU戦ならこのボットに挑戦してね。
challenge-yourself = 自分には挑戦できないよ。CPU戦ならこのボットに挑戦してね。
challenge-in-my-dm = このDMはほかの人には見えないよ。`opponent` を省くとCPUと対戦できるよ。
challenge-a-stranger = { $name }はこのサーバーにいないから、返事ができないよ。
challenge-out-of-sight = { $name }はこのチャンネルが見えないから、返事ができないよ。2人とも見えるチャンネルで試してね。
no-computer = このゲームにCPU戦はないよ。メンバーに挑戦するか、サーバーでロビーを開いてね。
series-length = `best-of` は3、5、7のどれかにしてね。
series-needs-an-opponent = シリーズは1対1専用だよ。`opponent` を指定するか、`best-of` を省いてね。
too-many-games = 進行中のゲームが上限の{ $most }件に達しているよ。どれかを終わらせるか、そこで `/resign` を使ってね。
one-has-too-many-games = 2人のどちらかが、同時に遊べる上限の{ $most }ゲームに達しているよ。その人がどれかを終わらせるか、そこで `/resign` を使えば遊べるよ。
just-declined = さっき断られたばかりだよ。{ $seconds }秒後にまた挑戦できるよ。相手からの挑戦なら今すぐでもOK。
answers-are-private-here = このチャンネルでは「外部のアプリを使用」の権限がないから、返信があなたにしか見えず、ほかの人は参加できないよ。1人プレイかCPU戦なら遊べるよ。
lack-permission = ここでは「{ $permissions }」の権限がなくて実行できないよ。サーバー管理者に許可してもらってね。
permission-view = チャンネルを見る
permission-send = メッセージを送信
permission-send-in-threads = スレッドでメッセージを送信
permission-create-threads = 公開スレッドの作成
needs-a-server = それはRecessを追加したサーバーでだけ使えるよ。

## A busy channel, and threads

busy = ここではもうゲームが進行中だよ。
busy-game = ここではもうゲームが進行中だよ。 { $link }
busy-lobby = そのゲームのロビーがもう開いていて、参加できるよ。 { $link }
busy-yours = `/board` で盤面を一番下に出せるよ。抜けるなら `/resign` を使ってね。
busy-replaceable = このまま動きがなければ、{ $when }に新しいゲームと入れ替えられるよ。
no-threads-in-a-dm = DMにはスレッドがないから、ゲームは一度に1つだけだよ。
no-threads-in-a-thread = スレッドの中にスレッドは作れないよ。元のチャンネルで試してね。
no-threads-in-voice = ボイスチャンネルのチャットにはスレッドがないよ。テキストチャンネルで試してね。
no-threads-as-a-guest = スレッドを作れるのは、Recessを追加したサーバーだけだよ。
thread-with = { $name }と{ $game }
thread-opened = ゲームは { $thread } にあるよ。
thread-too-many = スレッドを作れないよ。このサーバーのアクティブなスレッド数がDiscordの上限に達しているよ。
thread-wrong-channel = スレッドを作れないよ。この種類のチャンネルはスレッドに非対応だよ。
thread-automod = スレッドを作れないよ。名前がAutoModにブロックされたよ。
thread-not-now = 今はDiscordがスレッドの作成を受け付けてくれないよ。少し待ってから試してね。
signpost-lobby = { $name }が { $thread } で参加者を募集中：{ $game }
signpost-challenge = { $players } の対戦が { $thread } で返事待ち：{ $game }

## Playing

no-game-here = ここに進行中のゲームはないよ。`/help` から2タップで始められるよ。
button-of-an-earlier-game = それは前のゲームのボタンだよ。始め方は `/help` を見てね。
played = { $text } を受け付けたよ。
already-played = それはもう受け付けたよ。
done = 完了！
nothing-changed = 何も変更していないよ。
your-pick = `{ $pick }` を選んだよ。
resign-are-you-sure = 本当に降参する？
resigned = ゲームを抜けたよ。
stop-or-resign = あなたもこのゲームの参加者だよ。モデレーターとして中止する（勝敗なし、盤面に名前が残る）？それともプレイヤーとして降参する？
stop-needs-permission = ほかの人のゲームを中止するには「メッセージの管理」権限が必要だよ。
stopped = 勝敗なしで中止したよ。
remove-whom = 誰をロビーから外す？
route-label = 手を順番に入力
route-example = d d sd p（w 上、a 左、s 下、d 右、j ジャンプ、p 拾う・入れる）
hint-no-record = ヒントを使ったゲームは記録に残らないよ。
still-thinking = さっきのヒントか振り返りをまだ考え中だよ。
review-not-kept = そのゲームの手順はもう残っていないよ。
review-too-long = そのゲームは長すぎて振り返れないよ。
look-chosen = { $look ->
   *[letters] あなたの盤面を文字で表示するよ。
    [emoji] あなたの盤面を、スマホに収まるときは絵文字で表示するよ。
    [words] あなたの盤面を文章で表示するよ。みんなで使う盤面は「その他」から文章で読めるよ。
}

## The board

board-is-coming = 今持ってくるね。
board-is-not-yours = 盤面を移動できるのは参加者だけだよ。 { $link }
board-just-moved = 盤面は移動したばかりだよ。 { $link }
board-is-slow = 受け付けたけど、Discordの表示が遅れているよ。盤面のコピーをどうぞ。
board-is-held = 受け付けたけど、Discordが盤面の更新を保留中だよ。再開は{ $when }で、それまで制限時間は進まないよ。コピーをどうぞ。
board-not-posted = 盤面を投稿できないよ：{ $why }。
board-not-updated = 受け付けたけど、盤面を更新できないよ：{ $why }。
cause-forbidden = 「チャンネルを見る」か「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）の権限がないよ。サーバー管理者に許可してもらってね
cause-no-access = ここではDiscordの制限で、タップの直後にしかできないよ。盤面のボタンを押すか、`/board` を使ってね
cause-locked = スレッドがロックされたから、このゲームは終了したよ
cause-automod = AutoModにブロックされたよ
cause-other = Discordに拒否されたよ

## The daily map

daily-one-try = 1回勝負。`/daily` で再開可。{ $when }に終了
daily-standing = 今日は{ $winners }人中{ $rank }位 · { $days }日連続 · 次のマップは{ $when }
daily-tried = 今日の分はもうプレイ済み。次のマップはUTC 0時（日本時間9時）だよ。
daily-is-over = そのマップの日はもう終わったよ。今日の分は `/daily` でどうぞ。
daily-shared =
    🐇 { $title }
    { $picture }
    { $stars } { $name }が{ $moves }手でクリア（パー{ $par }）。これで{ $days }日連続！
daily-shared-already = 今日の結果はここでシェア済みか、シェアできるチャンネル数の上限に達しているよ。
daily-post-nobody = 昨日はここでクリアした人はいなかったよ。

## Being forgotten

forget-are-you-sure = すべてのサーバーの対戦結果、レート、優勝歴、連続記録、表示スタイル、過去のゲームを消去して、参加中のゲームとトーナメントからも抜けるよ。元には戻せないよ。
forget-cancelled = 何も消去していないよ。
forget-done = 消去したよ。やり直しを防ぐため、今日のデイリーマップとレート戦を遊んだという印だけは、UTC 0時（日本時間9時）まで残るよ。
forget-nearly-done = すべての記録から消去したよ。ただ、今はデータベースのバックアップ中で、ログに痕跡が1つ残っているよ。バックアップが終わり次第、上書きするね。

## Faults

apology = ごめんね、こちらでエラーが起きたよ。もう一度試してね。
store-failed = ごめんね、今は保存データにアクセスできなくて、何も変更していないよ。少し待ってから試してね。
answer-refused = Discordに返信を拒否されたよ（{ $why }）。
unknown-button = そのボタンはわからないよ。できることは `/help` を見てね。
unknown-command = { $name } というコマンドはないよ。一覧は `/help` を見てね。
too-fast = 操作が速すぎて受け付けられなかったよ。{ $seconds }秒後にもう一度試してね。

thread-limited = Discordの制限で、スレッドを続けて作れないよ。次まで最大{ $wait }待ってね。
