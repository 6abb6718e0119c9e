rabbit-title = Rabbit
rabbit-pitch = Help Mr. Bunny bring a carrot home in the fewest moves
rabbit-option-size = Cells along a side (default 10; phones show 28)
rabbit-option-carrots = How many carrots (default 3)
rabbit-option-holes = How many holes (default 2)
rabbit-option-goal = Bring home the first carrot (default), or all of them
rabbit-goal-first = first
rabbit-goal-all = all
rabbit-figure-played = maps played
rabbit-figure-won = maps won
rabbit-figure-at-par = at par
rabbit-help =
    ## 🐇 Rabbit
    You are Mr. Bunny, `r`. **Fetch a carrot `c` and drop it in a hole `O`**, in as few moves as you can.
    ```
    r - - c - - O
    ```
    Here: right, right, Pick, right, right, right, Drop.

    {""}**Step** with the arrows, diagonals too. He walks on stones `-` only.
    {""}**Pick** a carrot from any of the eight cells around him. He turns into `R`, and holds one at a time.
    {""}**Drop** it when a hole is in one of those cells.
    {""}**Jump** straight over one hole, onto the stone behind it.

    Each of these is one move. **Par** is the fewest that win: match it for ⭐⭐⭐, or stay within a quarter more for ⭐⭐. Every map can be won, and New map deals another until you move.

    {""}**Typing, with `/move`**
    `w` `a` `s` `d` up, left, down, right
    `wa` `wd` `sa` `sd` diagonals
    `j` jump (`jw` `ja` `js` `jd` say which)
    `p` pick or drop
    A line can hold many: `d d p d d d p`

    Start with `/rabbit`; `goal: all` sends every carrot home. `/daily` is one map a day for everybody.
