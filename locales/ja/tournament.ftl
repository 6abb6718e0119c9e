## Refusals

tournament-not-for-two = トーナメントには2人で遊べるゲームを選んでね。
tournament-has-started = このトーナメントはもう始まっているよ。
tournament-channel-has-one = このチャンネルにはもうトーナメントがあるよ。終わるのを待つか、別のチャンネルを使ってね。
tournament-not-in-charge = それができるのは、主催者か「メッセージの管理」権限のあるモデレーターだけだよ。
tournament-needs-threads = トーナメントには試合ごとのスレッドが必要だよ。{ $why }
option-of-another-game = 「{ $game }」に `{ $option }` というオプションはないよ。

## The sign-up and the bracket

tournament-match-score = { $line } { $first }–{ $second }
tournament-champion = 🏆 { $game }トーナメント、優勝は **{ $name }**！
tournament-cancelled = トーナメントは中止になったよ。
tournament-cancelled-by = { $name }がトーナメントを中止したよ。
thread-match-of = 第{ $number }試合：{ $first } vs { $second }
thread-match = 第{ $number }試合

## The private menu

tournament-your-match = あなたの試合：{ $line }
button-bracket = トーナメント表
button-withdraw = トーナメントを抜ける
button-cancel-tournament = トーナメントを中止

tournament-bracket-behind = ⚠️ トーナメント表を更新できないよ：{ $why }。
