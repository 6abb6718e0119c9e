language-name = Español

## Buttons

button-cancel = Cancelar
button-rules = Reglas
button-refresh = Actualizar
button-stop = Detener partida
button-forget = Sí, olvídame
button-previous = Anterior
button-next = Siguiente
button-thread = Jugar en un hilo
button-start-your-own = Empezar mi propia partida

## Small print

deadline = { $what } { $when } · máx. { $wait }
unpinned-no-permission = Sin fijar: me falta Fijar mensajes.
unpinned-full = Sin fijar: no caben más fijados.
unpinned-other = Sin fijar: Discord no lo permite aquí.
board-no-longer-kept = Esta partida terminó y ya no puedo mostrarla.

## Calls

call-begun = ¡Empezó la partida!
call-match = ¡Empieza el duelo!
call-rematch = ¡Revancha! Cuento contigo, salvo que toques Salir.
call-turn = ¡Te toca!

## Starting a game

which-game = ¿A qué juego quieres retar a { $name }?
challenge-a-bot = Los otros bots no pueden jugar. Rétame a mí para jugar contra la CPU.
challenge-yourself = El reto no puede ser para ti. Rétame a mí para jugar contra la CPU.
challenge-in-my-dm = Nadie más ve este MD. Omite `opponent` para jugar contra la CPU.
challenge-a-stranger = { $name } no está en este servidor, así que no podría responder.
challenge-out-of-sight = { $name } no ve este canal, así que no podría responder. Prueba en un canal en común.
no-computer = La CPU no sabe jugar a esto. Reta a un miembro o abre una sala en un servidor.
series-length = `best-of` puede ser 3, 5 o 7.
series-needs-an-opponent = Una serie es cosa de dos. Indica un `opponent` u omite `best-of`.
too-many-games = Ya tienes el máximo de partidas abiertas: { $most }. Termina una o usa `/resign` en ella.
one-has-too-many-games = Una de las dos personas ya tiene el máximo de partidas abiertas: { $most }. Puede terminar una o usar `/resign` en ella.
just-declined = Acaba de rechazar tu reto. Puedes insistir en { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}, o esperar a que te rete.
answers-are-private-here = Aquí Discord solo te muestra mis respuestas a ti, porque no puedes usar aplicaciones externas en este canal. Nadie podría unirse, pero puedes jugar en solitario o contra la CPU.
lack-permission = No puedo hacer eso aquí: necesito permiso para { $permissions }. Puede dármelo quien administre el servidor.
permission-view = Ver canal
permission-send = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-create-threads = Crear hilos públicos
needs-a-server = Eso solo funciona en un servidor que me haya añadido.

## A busy channel, and threads

busy = Ya hay una partida en curso aquí.
busy-game = Ya hay una partida en curso aquí. { $link }
busy-lobby = Aquí hay una sala abierta de ese juego y puedes unirte. { $link }
busy-yours = Con `/board` traes el tablero y con `/resign` sales.
busy-replaceable = Si sigue inactiva, otra partida podrá ocupar su lugar { $when }.
no-threads-in-a-dm = Los MD no tienen hilos, así que solo cabe una partida a la vez.
no-threads-in-a-thread = No se puede abrir un hilo dentro de otro. Prueba en su canal.
no-threads-in-voice = El chat de un canal de voz no tiene hilos. Prueba en un canal de texto.
no-threads-as-a-guest = Solo puedo abrir hilos en un servidor que me haya añadido.
thread-with = { $game } con { $name }
thread-opened = Tu partida está en { $thread }.
thread-too-many = No puedo abrir un hilo: este servidor llegó al máximo de hilos activos de Discord.
thread-wrong-channel = No puedo abrir un hilo: este tipo de canal no tiene hilos.
thread-automod = No puedo abrir un hilo: AutoMod bloqueó su nombre.
thread-not-now = Discord no me deja abrir un hilo ahora. Reinténtalo en un momento.
signpost-lobby = { $name } busca jugadores en { $thread }: { $game }
signpost-challenge = Hay un reto pendiente entre { $players } en { $thread }: { $game }

## Playing

no-game-here = Aquí no hay ninguna partida. Con `/help` empiezas una en dos toques.
button-of-an-earlier-game = Ese botón es de una partida anterior. `/help` explica cómo empezar otra.
played = Jugaste { $text }.
already-played = Eso ya contó.
done = Listo.
nothing-changed = No cambió nada.
your-pick = Elegiste `{ $pick }`.
resign-are-you-sure = ¿Quieres rendirte?
resigned = Saliste de la partida.
stop-or-resign = Juegas en esta partida. ¿Quieres detenerla con tu permiso de moderación, sin resultado y con tu nombre en el tablero, o rendirte?
stop-needs-permission = Para detener una partida ajena necesitas el permiso Gestionar mensajes.
stopped = Partida detenida, sin resultado.
remove-whom = ¿A quién quito de la sala?
route-label = Tus jugadas, en orden
route-example = d d sd p  (w arriba, a izquierda, s abajo, d derecha, j saltar, p tomar o soltar)
hint-no-record = Una partida con pistas no cuenta para el historial.
still-thinking = Sigo pensando en tu última pista o análisis.
review-not-kept = Ya no guardo las jugadas de esa partida.
review-too-long = Esa partida es demasiado larga para analizarla.
look-chosen = { $look ->
   *[letters] Ahora tus tableros se dibujan con letras.
    [emoji] Ahora tus tableros se dibujan con emojis, si caben en un teléfono.
    [words] Ahora tus tableros se describen con palabras. En uno compartido, la descripción está en «Más».
}

## The board

board-is-coming = Ahí va.
board-is-not-yours = Solo quienes juegan pueden mover el tablero. { $link }
board-just-moved = El tablero acaba de moverse. { $link }
board-is-slow = Eso cuenta, pero Discord tarda en mostrarlo. Aquí tienes una copia del tablero.
board-is-held = Eso cuenta, pero Discord está reteniendo el tablero y volverá a aceptarlo { $when }. Hasta entonces no corre el reloj. Aquí tienes una copia.
board-not-posted = No puedo publicar el tablero: { $why }.
board-not-updated = Eso cuenta, pero no puedo actualizar el tablero: { $why }.
cause-forbidden = me falta el permiso Ver canal o Enviar mensajes (en un hilo, Enviar mensajes en hilos). Puede dármelo quien administre el servidor
cause-no-access = aquí Discord solo me deja hacerlo justo después de un toque. Toca uno de sus botones o usa `/board`
cause-locked = este hilo está bloqueado, así que su partida terminó
cause-automod = AutoMod lo bloqueó
cause-other = Discord lo rechazó

## The daily map

daily-one-try = Un intento; retómalo con `/daily`. Acaba { $when }
daily-standing = Puesto { $rank } de { $winners } hoy · racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
} · otro mapa { $when }
daily-tried = Ya usaste el intento de hoy. Habrá otro mapa a medianoche UTC.
daily-is-over = El día de ese mapa ya pasó. El de hoy está en `/daily`.
daily-shared =
    🐇 { $title }
    { $picture }
    { $stars } { $name } llegó a casa en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } (par { $par }) y lleva una racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
daily-shared-already = Ya compartiste el resultado de hoy aquí, o en el máximo de canales permitido.
daily-post-nobody = Ayer nadie de aquí llegó a casa.

## Being forgotten

forget-are-you-sure = Esto borra tus resultados, ratings, títulos, rachas, estilo y partidas pasadas en todos los servidores, y te saca de las partidas y los torneos en los que estés. No se puede deshacer.
forget-cancelled = No se borró nada.
forget-done = Datos borrados. Hasta la medianoche UTC queda una marca del mapa diario y de las partidas con rating de hoy, para que no se puedan jugar de cero.
forget-nearly-done = Ya no apareces en ningún historial. Una copia de seguridad está leyendo la base de datos ahora mismo, así que queda un rastro en su registro. Lo sobrescribiré en cuanto termine la copia.

## Faults

apology = Perdón, tuve un problema. Inténtalo de nuevo.
store-failed = Perdón, ahora no puedo acceder a mis partidas guardadas, así que no cambió nada. Reinténtalo en un momento.
answer-refused = Discord rechazó mi respuesta ({ $why }).
unknown-button = No conozco ese botón. `/help` muestra lo que sé hacer.
unknown-command = No tengo el comando { $name }. Los míos están en `/help`.
too-fast = Vas muy rápido, así que eso no contó. Reinténtalo en { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}.

thread-limited = Discord limita lo rápido que puedo abrir hilos. El siguiente tendrá que esperar hasta { $wait }.
