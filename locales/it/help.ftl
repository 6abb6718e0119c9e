help =
    ## Recess
    Ciao! Porto i giochi della ricreazione qui in chat. Premine uno per impararlo e giocare.
help-game = { $emoji } { $command } { $pitch }
help-trail = 🐾 `/trail` Risolvi 64 enigmi del coniglio, dai primi passi ai più tosti
help-race = 🏁 `/race` Gareggia con gli amici su una mappa del coniglio
help-daily = 📅 `/daily` Risolvi l'enigma del giorno, uguale per tutti
help-contact = Qualcosa non va? Avvisa chi mi gestisce: { $contact }
help-commands =
    ## Comandi
    Per giocare bastano i pulsanti, ma anche questi aiutano.
    `/games` mostra quali partite ti aspettano.
    `/move` ti fa scrivere una mossa.
    `/board` riporta il tabellone in fondo alla chat.
    `/hint` ti dice la mossa migliore.
    `/resign` serve ad arrenderti.
    `/tournament` apre una serata di gioco.
    `/stats` e `/leaderboard` mostrano come vanno tutti.
    `/look` passa alle emoji, o alle parole per un lettore di schermo.
    `/forget` cancella tutto ciò che so di te.
    `/help` ti insegna i giochi.
    Chi modera può usare `/stop` per fermare una partita e `/settings` per configurarmi.
help-privacy =
    ## Privacy
    Non posso leggere i tuoi messaggi. Vedo solo i comandi e i pulsanti che usi, e non condivido nulla con nessuno, tranne Discord.
    Conservo il tuo ID e nome, risultati, punteggi, titoli, giorni e vittorie di fila, stelle e stile del tabellone, finché non mi chiedi di dimenticarti. Conservo le mosse di una partita per 30 giorni.
    `/forget` cancella tutto questo, in ogni server. Non può rimuovere i messaggi già pubblicati, né i backup di chi mi ospita.
    Per il resto, chiedi a chi mi ospita. Nel mio profilo c'è il link alla sua informativa completa.
button-commands = Comandi
button-privacy = Privacy
button-back = Indietro
button-play = Gioca
button-trail = Vai al sentiero
button-lobby = Gioca con amici
button-play-todays = Enigma di oggi
