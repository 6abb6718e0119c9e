# `recess play`, which speaks English only. This file is not translated.

terminal-flag-computer = Play against the computer
terminal-flag-players = 2 to 23 names. They go to the two sides in turn, and an odd last one bats for both
terminal-flag-seed = The same seed and options deal the same map, here and in Discord

terminal-failed = The terminal failed: { $cause }
terminal-stopped = Stopped.
terminal-too-small = The window is too small: this map needs { $width } columns and { $height } rows, and it has { $columns } and { $rows }. Enlarge it, or ask for a smaller size.
terminal-player = Player{ $number }
terminal-computer = Computer
terminal-computer-plays = The computer plays { $chosen }

terminal-chopsticks-rules =
    Type A then L R to hit their right hand with your left. Type S then 1 1 to split
    your fingers into 1 and 1. At 5 a hand is knocked out. Knock out both to win!
terminal-chopsticks-status = Current Status
terminal-chopsticks-ask-kind = Enter move for Player { $player }
terminal-chopsticks-ask-hands = Enter the move combination
terminal-chopsticks-unknown-kind = Type A to attack or S to split, not { $typed }.
terminal-chopsticks-wins = Player { $player } wins!
terminal-chopsticks-draw = A draw: the same hands stood three times.

terminal-ask-pick = { $name }, pick { $least } to { $most } (hidden)
terminal-ask-move = { $name }, { $moves }
terminal-bad-pick = A pick is one number, from { $least } to { $most }.
terminal-one-name = The computer plays one against one: give one name at most.
terminal-names = `--players` takes { $least } to { $most } names, not { $given }.

terminal-rabbit-ask =
    { $option ->
        [size] Size
        [carrots] Carrots
       *[holes] Holes
    } (Enter for { $default })
terminal-rabbit-not-a-number = `{ $option }` is a whole number, not { $typed }.
terminal-rabbit-ask-moves = Moves
terminal-rabbit-keys = wasd step, qezc diagonal, j jump, p pick/drop, ? help, Esc quit
terminal-rabbit-enter = Enter deals a new map.
terminal-rabbit-which-jump = Which jump? Press its direction.
terminal-rabbit-over = This map is won. Enter deals a new one, and Esc quits.
terminal-rabbit-under-way = Enter deals a new map only before the first move, or after a win.
terminal-rabbit-unknown-letter = { $typed } is not a move. The keys are listed below.
terminal-rabbit-unknown-key = That key is not a move. The keys are listed below.

terminal-flag-level = Play this level of the trail, from 1 to 64
terminal-rabbit-stuck = Press u to take a move back, or r to try again.
terminal-rabbit-next-level = Press Enter for the next level.

terminal-rabbit-help = Pick a carrot c from next to it, and drop it in a hole O. Keys: h hint, u undo, r restart. From a pipe, type hint, undo or quit; an empty line tries again when you're stuck.

terminal-asides = In place of a move you can type help, hint or quit.
terminal-ask-rematch = Rematch? Type y, or press Enter to stop
terminal-hint = The perfect computer would play { $chosen } this time. It mixes its picks, and so should you.
terminal-no-undo = Moves can be taken back only in the rabbit, and in Chopsticks against the computer.
terminal-chopsticks-help =
    Knock out both of their hands. A hand is knocked out at 5.
    A L R: your left hand hits their right, and adds your fingers to it.
    S 1 1: you split your own fingers into 1 and 1.
    You can also type hint, quit, and against the computer undo.
