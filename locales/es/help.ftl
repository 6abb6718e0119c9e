help =
    ## Recess
    ¡Hola! Traigo los juegos del recreo al chat. Pulsa uno para aprender y jugar.
help-game = { $emoji } { $command } { $pitch }
help-race = 🏁 `/race` Compite con tus amigos en un mapa del conejo
help-daily = 📅 `/daily` Resuelve el puzle del día con el conejo, igual para todos
help-contact = ¿Algo falla? Avisa a quien me administra: { $contact }
help-commands =
    ## Comandos
    Para jugar bastan los botones, pero esto también ayuda.
    `/games` muestra qué partidas te esperan.
    `/move` te deja escribir una jugada.
    `/board` trae el tablero al final del chat.
    `/hint` te dice la mejor jugada.
    `/resign` sirve para rendirte.
    `/tournament` organiza un torneo.
    `/stats` y `/leaderboard` muestran cómo va cada cual.
    `/look` cambia a emojis, o a palabras para un lector de pantalla.
    `/forget` borra todo lo que sé de ti.
    `/help` te enseña los juegos.
    Si moderas, usa `/stop` para detener una partida y `/settings` para configurarme.
help-privacy =
    ## Privacidad
    No puedo leer tus mensajes. Solo veo los comandos y botones que usas, y no comparto nada con nadie salvo Discord.
    Guardo tu ID, nombre, resultados, puntuaciones, títulos, rachas, estrellas y estilo de tablero hasta que me pidas que te olvide. Las jugadas de una partida las guardo 30 días.
    `/forget` borra todo eso, en todos los servidores. No puede borrar los mensajes ya publicados ni las copias de seguridad de quien me administra.
    Para lo demás, pregunta a quien me administra. En mi perfil hay un enlace a su política de privacidad completa.

## Buttons

button-commands = Comandos
button-privacy = Privacidad
button-back = Volver
button-play = Jugar
button-trail = Ir al sendero
button-lobby = Jugar con amigos
button-play-todays = Puzle de hoy

help-trail = 🐾 `/trail` Resuelve 64 puzles del conejo, de los primeros pasos a los más difíciles
