# Model-translated from locales/en.
#
# General: game ゲーム, board 盤面, move 手 (手数 for a count), turn 番, computer CPU, challenge 挑戦,
#   lobby ロビー, thread スレッド, resign 降参, draw 引き分け, rematch 再戦, review 振り返り,
#   series シリーズ, best of 3 3番勝負, away 離席, look 表示スタイル, in words 文章, default デフォルト.
# Records: record 戦績, rating レート, leaderboard ランキング, season シーズン, title 優勝,
#   streak 連勝 (daily map: 連続).
# Tournaments: tournament トーナメント, match 試合, bracket トーナメント表, seed シード,
#   walkover 不戦勝, tie-break 判定, organiser 主催者.
# Chopsticks 割り箸: hand 手 (左手, 右手), hit 攻撃, split 分割, dead ダウン, out 脱落,
#   rollover 繰り越し, cutoff 打ち切り.
# Hand cricket ハンドクリケット, in baseball's words where they fit: run 点, wicket アウト, ball 球,
#   over オーバー, innings イニング, batter バッター, bowler ピッチャー, bat first 先攻,
#   bowl first 後攻, toss トス, target 目標, super over 延長戦, the common 助っ人.
# Rabbit うさぎ: Mr. Bunny うさぎさん, map マップ, carrot ニンジン, hole 穴, par パー, route ルート,
#   pick 拾う, drop 入れる, seed シード値, daily map デイリーマップ.

verbatim = { $text }
list-comma = { $rest }、{ $next }
list-and = { $rest }、{ $last }
list-or = { $rest }か{ $last }
game-over = このゲームは終了したよ。

## Buttons

control-accept = 受ける
control-decline = 断る
control-join = 参加
control-leave = 抜ける
control-start = 開始
control-change-sides = チーム変更
control-play-computer = CPUと対戦
control-back = 復帰
control-rematch = 再戦
control-new-map = 別のマップ
control-review = 振り返り
control-share = シェア
