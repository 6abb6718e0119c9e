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
button-offer-draw = Ofrecer empate
button-accept-draw = Aceptar empate
button-next-game = Siguiente
button-everybody-plays = Juegan todos
button-everybody-plays-on = Juegan todos ✓

## Titles


## Deadlines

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

challenge-not-yours = Este reto es para otra persona.

## A lobby

lobby-opener-only = Solo puede hacerlo { $opener }, que abrió la sala.
lobby-too-few = Hacen falta { $least ->
    [2] dos
   *[other] { $least }
} para jugar. Espera a que alguien se una.

## News on a board

notice-resigned = { $name } se rindió.
notice-timed-out = { $name } se quedó sin tiempo.
notice-back = { $name } está de vuelta.
draw-offered = { $name } ofrece un empate.
rematch-wanted = { $name } quiere la revancha.

## Series

series-ready = { $name } ya espera la siguiente partida.
score-of = { $name } { $wins }
score-series = Al mejor de { $games }: { $wins }.
score-after-a-win = { $score } { $name } ganó la última.

## An end with no winner

because-idle = se acabó el tiempo
because-stopped = la detuvo la moderación
because-stopped-by = la detuvo { $name }

## Refusals

nothing-due = Aún no ha vencido ningún plazo.
hint-not-in-this-game = Este juego no tiene pistas.
rematch-opponent-left = Tu rival se fue.
review-none = Este juego no tiene análisis.

button-challenge-a-friend = Retar a alguien
challenge-whom = ¿Contra quién quieres jugar?
heading-with = { $heading } · { $rule }
button-stand-in = Suplir
button-join-next = Unirse a la siguiente
notice-stands-in = { $name } suple a una persona ausente.
