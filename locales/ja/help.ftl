help-game = { $emoji } { $command } { $pitch }

## Buttons

button-commands = コマンド
button-privacy = プライバシー
button-back = 戻る
button-play = 遊ぶ

help-contact = 困ったときは運営者に知らせてね：{ $contact }
button-trail = 小道を始める
