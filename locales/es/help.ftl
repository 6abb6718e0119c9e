help =
    ## Recess
    Los juegos del recreo, aquí en el chat. Toca uno para aprender y jugar.
help-game = { $emoji } { $command } { $pitch }
help-daily = 📅 `/daily` Un mapa del conejo al día, igual para todos
help-commands =
    ## Comandos
    Los botones del tablero lo hacen todo, pero también puedes escribir.
    `/move` hace una jugada.
    `/board` te trae el tablero.
    `/hint` te da la mejor jugada.
    `/resign` es para rendirte o salir.
    `/tournament` abre un torneo.
    `/stats` y `/leaderboard` muestran resultados.
    `/look` pone tus tableros en emojis, o en palabras para un lector de pantalla.
    `/forget` borra tus datos.
    `/help` enseña los juegos.
    Para moderar: `/stop` detiene una partida y `/settings` configura Recess.
help-privacy =
    ## Privacidad
    No leo mensajes. Solo veo los comandos y botones que usas, y no comparto nada con nadie salvo Discord.
    Guardo tu ID, nombre, resultados, ratings, títulos, rachas, estrellas y estilo hasta que me pidas olvidarte. Las jugadas de una partida se guardan 30 días.
    `/forget` borra todo eso en todos los servidores. No alcanza los mensajes ya publicados ni las copias de seguridad de quien me aloja.
    Para lo demás, pregunta a quien me aloja. Mi perfil enlaza su política completa.

## Buttons

button-commands = Comandos
button-privacy = Privacidad
button-back = Volver
button-play = Jugar
button-lobby = Abrir una sala
button-play-todays = Mapa de hoy

help-trail = 🐾 `/trail` 48 puzles del conejo, de fáciles a difíciles
help-race = 🏁 `/race` Un mapa del conejo, y todos a correr
help-contact = ¿Algo va mal? Avisa a quien me aloja: { $contact }
button-trail = Ir al sendero
