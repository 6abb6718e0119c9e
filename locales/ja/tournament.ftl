## Refusals

tournament-not-for-two = トーナメントには2人で遊べるゲームを選んでね。
tournament-bad-best-of = 試合は1、3、5、7番勝負のどれかにしてね。
tournament-already-joined = このトーナメントにはもう参加しているよ。
tournament-is-full = このトーナメントは満員だよ。定員は{ $most }人。
tournament-too-few = 人数が足りないよ。開始には{ $fewest }人以上必要。
tournament-you-are-not-in = このトーナメントには参加していないか、もう敗退しているよ。
tournament-they-are-not-in = そのメンバーはこのトーナメントに参加していないか、もう敗退しているよ。
tournament-has-started = このトーナメントはもう始まっているよ。
tournament-is-over = このトーナメントは終了したよ。`/tournament` で新しく開けるよ。
tournament-channel-has-one = このチャンネルにはもうトーナメントがあるよ。終わるのを待つか、別のチャンネルを使ってね。
tournament-too-many-organised = 同時に主催できるトーナメントは{ $most }件まで。先にどれかを終わらせるか、中止してね。
tournament-not-in-charge = それができるのは、主催者か「メッセージの管理」権限のあるモデレーターだけだよ。
tournament-needs-threads = トーナメントには試合ごとのスレッドが必要だよ。{ $why }
option-of-another-game = 「{ $game }」に `{ $option }` というオプションはないよ。

## The sign-up and the bracket

tournament-entrants = { $count ->
    [0] 参加者はまだいないよ。
   *[other] 参加者（{ $count }/{ $most }人）：{ $names }
}
tournament-sign-up = 出場するなら「参加」を押してね。{ $least }人以上集まったら{ $organiser }が「開始」を押すよ。
tournament-tie-break = 引き分けはやり直し。{ $draws }回引き分けたらリードしている側、同点なら上位シードの勝ち。
tournament-player = { $name } ({ $seed })
tournament-player-unknown = …
tournament-match = ▫️ { $first } vs { $second }
tournament-match-live = ▶️ { $first } vs { $second } · [観戦]({ $link })
tournament-match-score = { $line } { $first }–{ $second }
tournament-match-won = ✅ **{ $winner }** { $score } { $loser }
tournament-match-walkover = ✅ **{ $winner }** 不戦勝 vs { $loser }
tournament-match-tie-break = ✅ **{ $winner }** 判定勝ち vs { $loser }
tournament-champion = 🏆 { $game }トーナメント、優勝は **{ $name }**！
tournament-cancelled = トーナメントは中止になったよ。
tournament-cancelled-by = { $name }がトーナメントを中止したよ。
tournament-sign-up-ran-out = 1日以内に開始されなかったから、トーナメントは中止になったよ。
tournament-no-threads = 試合用のスレッドを作れないか使えないため、トーナメントは中止になったよ。「公開スレッドの作成」と「スレッドでメッセージを送信」の権限が必要だよ。
thread-match-of = 第{ $number }試合：{ $first } vs { $second }
thread-match = 第{ $number }試合

## The private menu

tournament-your-match = あなたの試合：{ $line }
tournament-remove-a-player = 参加者を外す
tournament-leave-are-you-sure = トーナメントを抜けると、試合は負けになるよ。本当に抜ける？
tournament-cancel-are-you-sure = すべての試合が止まり、優勝者なしになるよ。トーナメントを中止する？
button-bracket = トーナメント表
button-withdraw = トーナメントを抜ける
button-cancel-tournament = トーナメントを中止

tournament-too-many-threads = このサーバーのアクティブなスレッド数が1時間ずっとDiscordの上限だったため、トーナメントは中止になったよ。いくつか閉じてから、もう一度試してね。
tournament-held-up = ⚠️ 一部の試合は待機中だよ。{ $why } 引き続き試すね。その間、持ち時間は減らないよ。
tournament-bracket-behind = ⚠️ トーナメント表を更新できないよ：{ $why }。
