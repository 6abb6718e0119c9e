## Refusals

tournament-not-for-two = Un torneo necesita un juego para dos.
tournament-bad-best-of = Un duelo es al mejor de 1, 3, 5 o 7 partidas.
tournament-already-joined = Ya te uniste a este torneo.
tournament-is-full = Este torneo está lleno. Admite hasta { $most }.
tournament-too-few = Falta gente. Un torneo empieza con { $fewest } o más.
tournament-you-are-not-in = No estás en este torneo, o ya quedaste fuera.
tournament-they-are-not-in = Ese miembro no está en este torneo, o ya quedó fuera.
tournament-has-started = Este torneo ya empezó.
tournament-is-over = Este torneo ya terminó. Abre otro con `/tournament`.
tournament-channel-has-one = Este canal ya tiene un torneo. Espera a que termine o usa otro canal.
tournament-too-many-organised = Ya tienes el máximo de torneos sin terminar: { $most }. Termina o cancela uno primero.
tournament-not-in-charge = Solo puede hacerlo quien organiza el torneo o tiene el permiso Gestionar mensajes.
tournament-needs-threads = Un torneo necesita un hilo por duelo. { $why }
option-of-another-game = `{ $option }` no es una opción de { $game }.

## The sign-up and the bracket

tournament-entrants = { $count ->
    [0] Aún no se ha unido nadie.
   *[other] Participantes ({ $count } de { $most }): { $names }
}
tournament-sign-up = Toca Unirse para jugar. { $organiser } toca Empezar cuando haya { $least } o más.
tournament-tie-break = Un empate se repite. Tras { $draws } empates pasa quien va ganando o, si no, el mejor cabeza de serie.
tournament-player = { $name } ({ $seed })
tournament-player-unknown = …
tournament-match = ▫️ { $first } vs { $second }
tournament-match-live = ▶️ { $first } vs { $second } · [ver]({ $link })
tournament-match-score = { $line } { $first }–{ $second }
tournament-match-won = ✅ **{ $winner }** { $score } { $loser }
tournament-match-walkover = ✅ **{ $winner }** vs { $loser }, abandono
tournament-match-tie-break = ✅ **{ $winner }** vs { $loser }, por desempate
tournament-champion = 🏆 ¡**{ $name }** gana el torneo de { $game }!
tournament-cancelled = Se canceló el torneo.
tournament-cancelled-by = { $name } canceló el torneo.
tournament-sign-up-ran-out = Pasó un día sin que empezara el torneo, así que queda cancelado.
tournament-no-threads = El torneo queda cancelado porque no pude abrir o usar los hilos de sus duelos. Necesito Crear hilos públicos y Enviar mensajes en hilos.
thread-match-of = Duelo { $number }: { $first } vs { $second }
thread-match = Duelo { $number }

## The private menu

tournament-your-match = Tu duelo: { $line }
tournament-remove-a-player = Quitar a alguien
tournament-leave-are-you-sure = Si sales del torneo, pierdes tu duelo. ¿Quieres salir?
tournament-cancel-are-you-sure = Esto detiene todos los duelos y nadie ganará el título. ¿Cancelar el torneo?
button-bracket = Cuadro
button-withdraw = Salir del torneo
button-cancel-tournament = Cancelar el torneo

tournament-too-many-threads = El torneo queda cancelado porque este servidor pasó una hora entera con el máximo de hilos activos de Discord. Cierra algunos y reinténtalo.
tournament-held-up = ⚠️ Algunos duelos tienen que esperar. { $why } Seguiré intentándolo, y su reloj no corre.
tournament-bracket-behind = ⚠️ No puedo actualizar el cuadro: { $why }.
