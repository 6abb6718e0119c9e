help =
    ## Recess
    Los juegos del recreo, aquí en el chat. Toca uno para aprender y jugar.
help-game = { $emoji } { $command } { $pitch }
help-daily = 📅 `/daily` Un mapa del conejo al día, igual para todos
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
