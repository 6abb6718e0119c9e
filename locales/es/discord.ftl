language-name = Español

## Buttons

button-cancel = Cancelar
button-rules = Reglas
button-stop = Detener partida
button-forget = Sí, olvídame
button-previous = Anterior
button-next = Siguiente
button-thread = Jugar en un hilo
button-start-your-own = Empezar mi propia partida

## Small print

board-no-longer-kept = Esta partida terminó y ya no puedo mostrarla.

## Calls

call-turn = ¡Te toca!

## Starting a game

challenge-a-bot = Los otros bots no pueden jugar. Rétame a mí para jugar contra la CPU.
challenge-yourself = El reto no puede ser para ti. Rétame a mí para jugar contra la CPU.
permission-view = Ver canal
permission-send = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-create-threads = Crear hilos públicos

## A busy channel, and threads

busy = Ya hay una partida en curso aquí.
busy-game = Ya hay una partida en curso aquí. { $link }
thread-with = { $game } con { $name }
thread-opened = Tu partida está en { $thread }.
thread-too-many = No puedo abrir un hilo: este servidor llegó al máximo de hilos activos de Discord.
thread-wrong-channel = No puedo abrir un hilo: este tipo de canal no tiene hilos.
thread-automod = No puedo abrir un hilo: AutoMod bloqueó su nombre.
thread-not-now = Discord no me deja abrir un hilo ahora. Reinténtalo en un momento.
signpost-lobby = { $name } busca jugadores en { $thread }: { $game }
signpost-challenge = Hay un reto pendiente entre { $players } en { $thread }: { $game }

## Playing

done = Listo.
nothing-changed = No cambió nada.
route-label = Tus jugadas, en orden
route-example = d d sd p  (w arriba, a izquierda, s abajo, d derecha, j saltar, p tomar o soltar)
review-too-long = Esa partida es demasiado larga para analizarla.

## The board

board-not-posted = No puedo publicar el tablero: { $why }.
cause-locked = este hilo está bloqueado, así que su partida terminó
cause-automod = AutoMod lo bloqueó
cause-other = Discord lo rechazó

## The daily map


## Being forgotten


## Faults

apology = Perdón, tuve un problema. Inténtalo de nuevo.

thread-limited = Discord limita lo rápido que puedo abrir hilos. El siguiente tendrá que esperar hasta { $wait }.
