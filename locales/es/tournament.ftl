## Refusals

tournament-not-for-two = Un torneo necesita un juego para dos.
tournament-has-started = Este torneo ya empezó.
tournament-channel-has-one = Este canal ya tiene un torneo. Espera a que termine o usa otro canal.
tournament-not-in-charge = Solo puede hacerlo quien organiza el torneo o tiene el permiso Gestionar mensajes.
tournament-needs-threads = Un torneo necesita un hilo por duelo. { $why }
option-of-another-game = `{ $option }` no es una opción de { $game }.

## The sign-up and the bracket

tournament-match-score = { $line } { $first }–{ $second }
tournament-champion = 🏆 ¡**{ $name }** gana el torneo de { $game }!
tournament-cancelled = Se canceló el torneo.
tournament-cancelled-by = { $name } canceló el torneo.
thread-match-of = Duelo { $number }: { $first } vs { $second }
thread-match = Duelo { $number }

## The private menu

tournament-your-match = Tu duelo: { $line }
button-bracket = Cuadro
button-withdraw = Salir del torneo
button-cancel-tournament = Cancelar el torneo

tournament-bracket-behind = ⚠️ No puedo actualizar el cuadro: { $why }.
