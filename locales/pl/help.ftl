help =
    ## Recess
    Cześć! Prowadzę gry jak na szkolnej przerwie, prosto na czacie. Kliknij jedną, poznaj zasady i graj.
help-game = { $emoji } { $command } { $pitch }
help-trail = 🐾 `/trail` Rozwiąż 64 królicze zagadki, od prostych po podchwytliwe
help-race = 🏁 `/race` Ścigaj się ze znajomymi na jednej króliczej mapie
help-daily = 📅 `/daily` Rozwiąż króliczą zagadkę dnia, tę samą co wszyscy
help-contact = Coś nie działa? Napisz do osoby, która mnie prowadzi: { $contact }
help-commands =
    ## Komendy
    Do gry wystarczą przyciski, ale to też się przyda.
    `/games` pokazuje, które gry na ciebie czekają.
    `/move` pozwala wpisać ruch.
    `/board` przenosi planszę na koniec czatu.
    `/hint` podpowiada najlepszy ruch.
    `/resign` pozwala się poddać.
    `/tournament` zaczyna turniej.
    `/stats` i `/leaderboard` pokazują, jak komu idzie.
    `/look` włącza emoji lub słowa dla czytnika ekranu.
    `/forget` usuwa wszystko, co o tobie wiem.
    `/help` uczy zasad.
    Dla moderatorów: `/stop` przerywa grę, a `/settings` otwiera moje ustawienia.
help-privacy =
    ## Prywatność
    Nie mogę czytać twoich wiadomości. Widzę tylko komendy i przyciski, których używasz, i nie przekazuję niczego nikomu poza Discordem.
    Przechowuję twoje ID i nazwę, wyniki, rankingi, tytuły, passy, gwiazdki i wygląd planszy, dopóki nie poprosisz, żeby o tobie zapomnieć. Ruchy z gry trzymam 30 dni.
    `/forget` usuwa to wszystko na każdym serwerze. Nie usunie wysłanych już wiadomości ani kopii zapasowych osoby, która mnie prowadzi.
    W innych sprawach pytaj tę osobę. Link do jej pełnej polityki prywatności jest w moim profilu.

button-commands = Komendy
button-privacy = Prywatność
button-back = Wstecz
button-play = Graj
button-trail = Ruszaj na szlak
button-lobby = Zaproś znajomych
button-play-todays = Zagadka dnia
