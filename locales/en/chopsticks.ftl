chopsticks-title = Chopsticks
chopsticks-pitch = Play Chopsticks: knock out their hands before they get yours
chopsticks-option-rules = Above five a hand rolls over (default), or is cut off
chopsticks-rollover = rollover
chopsticks-cutoff = cutoff
chopsticks-help =
    ## ✋ Chopsticks
    You have two hands, each holding up one finger to begin with. **Knock out both of your opponent's hands to win.** On your turn, do one of two things.

    {""}**Attack.** Tap one of their hands with one of yours. Theirs gains as many fingers as yours holds up, and yours stays as it is.
    ```
    your 2 hits their 1 -> 3
    your 2 hits their 3 -> dead
    ```
    A hand that reaches exactly five is dead: it can't hit or be hit. Above five it rolls over, so 4 and 3 make 2. With `rules: cutoff`, five or more is dead.

    {""}**Split.** Move fingers between your own hands, up to four on each: 1 3 can become 2 2, and 0 4 can become 1 3, which brings a dead hand back. Only swapping left and right is no move.

    If the same hands come up three times with the same player to move, it is a draw. With three or four players, the last one in wins.

    {""}**Typing, with `/move`**
    `A L R` my left attacks their right
    `A L R 3` the same, against player 3
    `S 1 1` split, ending with 1 and 1

    Start with `/chopsticks`. To practise, pick me as the `opponent` and ask for a `/hint`.
