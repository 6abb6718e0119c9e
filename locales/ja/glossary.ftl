### Model-translated from locales/en. One thing has one name. The voice is a friend's (だよ, してね).

## board 盤面. tap タップ. move 手 (手数 for a count). turn 番. computer CPU. default デフォルト.
## lobby ロビー. challenge 挑戦. game ゲーム. series シリーズ. best of 3 3本勝負. match 試合.
## resign 降参. draw 引き分け. practice 練習. review 振り返り. away 離席中. in words 文章.
## rating レート. title 優勝. streak 連勝 (of days: 連続). leaderboard ランキング. season シーズン.
## tournament 大会. knockout トーナメント. arena アリーナ. bracket トーナメント表. standings 順位表.
## tie-break 判定. pause 休憩. points ポイント.

## Chopsticks 指バトル (割り箸 alone reads as the utensil). hit タッチ. split 分ける.
## knocked out ダウン. out (a player) 脱落. roll over 5を引く. cutoff 5以上でダウン.

## Hand cricket ハンドクリケット. bat 打つ, batter バッター. bowl 投げる, bowler ピッチャー. ball 球.
## over オーバー. run 点. wicket ライフ (アウト is only for losing the last one). toss 順番決め.
## pick 選ぶ. super over 延長戦.

## The rabbit うさぎ. hop 進む. jump ジャンプ. pick up 拾う. drop 入れる. bring home 穴に届ける.
## map マップ. yard 原っぱ. garden 庭園. hedge 生け垣. par 最短 (パー suggests rock-paper-scissors).
## route ルート. trail 小道. level レベル. daily puzzle デイリーパズル. race レース. seed シード値.

## orchard 果樹園. ice 氷. grass 草地. try トライ (how many one gets: チャンス). stuck 行き詰まり.
## The trail has 64 levels, in chapters 章. home-made 手作り. a daily's points ポイント.
## event イベント. scheduled 予約. time zone タイムゾーン. resting お休み中.
