## Empty seats

name-computer = CPU
name-forgotten = Alguien

## Buttons

button-more = Más
button-route = Escribir ruta
button-undo = Deshacer
button-try-again = Reintentar
button-harder = Más difícil
button-hint = Pista
button-resign = Rendirse
button-describe = En palabras
button-offer-draw = Ofrecer empate
button-accept-draw = Aceptar empate
button-next-game = Siguiente
button-everybody-plays = Juegan todos
button-everybody-plays-on = Juegan todos ✓
button-remove = Quitar

## Titles

daily-title = Conejo diario #{ $number }
title-computer = { $level ->
    [easy] CPU fácil
   *[normal] CPU normal
    [perfect] CPU perfecta
}
title-hinted = con pistas, no cuenta
title-chosen-seed = semilla fija, no cuenta
title-practice = práctica, no cuenta

## Deadlines

deadline-challenge = Vence
deadline-lobby = Cierra
deadline-idle = Si no juegas, acaba
deadline-team = Elijo por quien falte
deadline-move = El turno vence
deadline-offer = La oferta vence
duration-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
duration-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
duration-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}

## A challenge

challenge = ¡{ $name } te reta! ¿Primera vez? Usa `/help`.
challenge-is-yours = Solo puede aceptar la persona a la que retaste. Con Rechazar retiras tu reto.
challenge-not-yours = Este reto es para otra persona.
challenge-unanswered = La partida no ha empezado: el reto sigue sin respuesta.

## A lobby

lobby-places = Lugares ocupados: { $taken } de { $most }.
lobby-common = Batea para ambos: { $name }
lobby-everybody-plays = Juegan todos: los turnos se reparten.
lobby-looking = { $opener } busca jugadores. ¡Toca Unirse!
lobby-ready = { $opener } toca Empezar; tras un minuto, cualquiera de la sala.
lobby-not-in = No estás en esta sala. Toca Unirse para jugar.
lobby-already-in = Ya estás en esta sala.
lobby-already-gone = Esa persona ya no está en la sala.
lobby-full = La sala está llena: el juego admite hasta { $most }.
lobby-has-company = La CPU juega uno contra uno, y tienes compañía.
lobby-opener-only = Solo puede hacerlo { $opener }, que abrió la sala.
lobby-openers-minute = { $opener } empieza la partida. Cuando la sala lleve un minuto abierta, tú también podrás.
lobby-too-few = Hacen falta { $least ->
    [2] dos
   *[other] { $least }
} para jugar. Espera a que alguien se una.
lobby-common-has-no-side = Eres el comodín: bateas para los dos equipos.
lobby-nobody-to-change-with = Aún no hay nadie con quien cambiar.
lobby-still-open = La partida no ha empezado: la sala sigue abierta.

## News on a board

notice-resigned = { $name } se rindió.
notice-timed-out = { $name } se quedó sin tiempo.
notice-picked-for = Se acabó el tiempo para { $names }.
notice-back = { $name } está de vuelta.
away = Cubro la ausencia de { $names }.
away-many = Cubro la ausencia de { $count ->
    [one] { $count } persona
   *[other] { $count } personas
}.
draw-offered = { $name } ofrece un empate.
rematch-wanted = { $name } quiere la revancha.

## Series

series-of = Al mejor de { $games }.
series-ready = { $name } ya espera la siguiente partida.
series-won = 🏅 ¡{ $name } se lleva la serie!
score-of = { $name } { $wins }
score = Marcador: { $wins }.
score-series = Al mejor de { $games }: { $wins }.
score-after-a-win = { $score } { $name } ganó la última.
score-after-a-draw = { $score } La última fue empate.

## An end with no winner

no-game-declined = Sin partida: se rechazó el reto.
no-game-withdrawn = Sin partida: se retiró la propuesta.
no-game-redealt = Sin partida: se generó otro mapa.
no-game = Sin partida: { $why }.
no-result = Sin resultado: { $why }.
because-idle = se acabó el tiempo
because-stopped = la detuvo la moderación
because-stopped-by = la detuvo { $name }
because-replaced = estaba inactiva y otra ocupó su lugar
because-unreachable = no se pudo mostrar el tablero
because-unplayed = terminó antes de que jugaran ambas partes
because-too-long = llegó al máximo de jugadas

## Refusals

nothing-due = Aún no ha vencido ningún plazo.
not-playing = No juegas en esta partida. `/help` explica cómo empezar la tuya.
already-begun = Esta partida ya empezó.
button-of-an-earlier-move = Ese botón era de una jugada anterior. El tablero ya cambió.
you-are-away = Estás ausente, así que juego por ti. Toca «Ya volví» en el tablero.
already-away = Ya estás ausente. Toca «Ya volví» para seguir jugando.
already-out = Ya estás fuera de esta partida.
not-away = No estás ausente.
away-too-often = Te ausentaste demasiadas veces, así que juego por ti hasta el final.
draw-not-here = En esta partida no se puede acordar un empate.
draw-already-offered = Ya ofreciste un empate. La oferta vale hasta que tu rival juegue.
too-late-to-redeal = Solo puedes cambiar de mapa antes de la primera jugada. Con `/resign` abandonas este.
nothing-to-undo = No quedan jugadas que deshacer.
no-second-try = Esta partida no tiene segundo intento.
hint-not-on-the-daily = El mapa diario no tiene pistas: es igual para todos.
hint-not-against-people = No hay pistas contra una persona. Practica contra la CPU.
hint-not-in-this-game = Este juego no tiene pistas.
daily-no-resigning = En el mapa diario no puedes rendirte. Te espera hasta la medianoche UTC.
daily-played = Ya jugaste el mapa de hoy. Habrá otro a medianoche UTC.
over-offers-another = Esta partida ya terminó. Puedes empezar otra desde su tablero.
rematch-opponent-left = Tu rival se fue.
rematch-already-asked = Ya pediste otra partida. Empezará cuando tu rival acepte.
review-erased = Las jugadas de esa partida se borraron cuando alguien me pidió olvidar sus datos.
review-unfinished = Solo se pueden analizar las partidas terminadas, y nunca el mapa diario.
review-none = Este juego no tiene análisis.

button-harder-computer = Subir nivel
button-easier = Bajar nivel
button-challenge-a-friend = Retar a alguien
challenge-whom = ¿Contra quién quieres jugar?
challenge-from-my-dm = Nadie más ve este MD. Reta a alguien en un servidor en común o en tu MD con esa persona.
heading-with = { $heading } · { $rule }
button-stand-in = Suplir
button-join-next = Unirse a la siguiente
notice-stands-in = { $name } suple a una persona ausente.
latecomers-waiting = En espera de la siguiente partida: { $count }.
latecomer-is-playing = Ya estás en esta partida, y estarás en la siguiente.
latecomer-nobody-away = Ahora no hay nadie ausente. Puedes unirte a la siguiente partida.
