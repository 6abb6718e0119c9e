language-name = Français

## Buttons

button-cancel = Annuler
button-rules = Règles
button-refresh = Actualiser
button-stop = Arrêter
button-forget = Oui, oublie-moi
button-previous = Précédent
button-next = Suivant
button-thread = Jouer dans un fil
button-start-your-own = Lancer ta propre partie

## Small print under a board

deadline = { $what } { $when } · max { $wait }
unpinned-no-permission = Non épinglé sans « Épingler des messages ».
unpinned-full = Non épinglé : trop d'épingles ici.
unpinned-other = Non épinglé : Discord refuse ici.
board-no-longer-kept = Cette partie est terminée, et je ne peux plus l'afficher.

## Calls

call-begun = La partie a commencé !
call-match = Votre match commence !
call-rematch = Revanche ! Vous en êtes, sauf si vous appuyez sur Quitter.
call-turn = À toi de jouer !

## Starting a game

which-game = À quel jeu veux-tu défier { $name } ?
challenge-a-bot = Les autres bots ne jouent pas. Défie-moi pour affronter l'ordi.
challenge-yourself = Tu ne peux pas te défier toi-même. Défie-moi pour affronter l'ordi.
challenge-in-my-dm = Personne d'autre ne voit ce MP. Laisse `opponent` vide pour affronter l'ordi.
challenge-a-stranger = { $name } n'est pas sur ce serveur et ne pourrait pas répondre.
challenge-out-of-sight = { $name } ne voit pas ce salon et ne pourrait pas répondre. Essaie un salon en commun.
no-computer = L'ordi ne sait pas jouer à ce jeu. Défie un membre, ou ouvre un lobby sur un serveur.
series-length = `best-of` accepte 3, 5 ou 7.
series-needs-an-opponent = Une série se joue à deux. Indique un `opponent`, ou laisse `best-of` vide.
too-many-games = Tu as { $most } parties en cours, c'est le maximum. Termines-en une, ou quitte-la avec `/resign`.
one-has-too-many-games = Quelqu'un parmi vous a { $most } parties en cours, c'est le maximum. Il faut en terminer une, ou la quitter avec `/resign`.
just-declined = Cette personne vient de refuser. Tu pourras redemander dans { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}, ou elle peut te défier.
answers-are-private-here = Ici, Discord ne montre mes réponses qu'à toi, car tu ne peux pas utiliser d'applications externes dans ce salon. Personne ne pourrait donc te rejoindre. Tu peux jouer en solo ou contre l'ordi.
lack-permission = Je ne peux pas faire ça ici : il me manque la permission { $permissions }. Un admin du serveur peut me l'accorder.
permission-view = « Voir le salon »
permission-send = « Envoyer des messages »
permission-send-in-threads = « Envoyer des messages dans les fils »
permission-create-threads = « Créer des fils publics »
needs-a-server = Ça ne marche que sur un serveur qui m'a ajouté.

## A busy channel, and threads

busy = Une partie est déjà en cours ici.
busy-game = Une partie est déjà en cours ici. { $link }
busy-lobby = Un lobby est ouvert ici pour ce jeu, tu peux le rejoindre. { $link }
busy-yours = `/board` ramène le plateau en bas, et `/resign` te fait quitter la partie.
busy-replaceable = Si rien ne bouge, une nouvelle partie pourra prendre la place { $when }.
no-threads-in-a-dm = Il n'y a pas de fils en MP, donc c'est une partie à la fois.
no-threads-in-a-thread = Un fil ne peut pas en contenir un autre. Essaie dans son salon.
no-threads-in-voice = Le chat d'un salon vocal n'a pas de fils. Essaie un salon textuel.
no-threads-as-a-guest = Je ne peux ouvrir des fils que sur un serveur qui m'a ajouté.
thread-with = { $game } avec { $name }
thread-opened = Ta partie est dans { $thread }.
thread-too-many = Impossible d'ouvrir un fil : ce serveur a atteint la limite de fils actifs de Discord.
thread-wrong-channel = Impossible d'ouvrir un fil : ce type de salon n'en a pas.
thread-automod = Impossible d'ouvrir un fil : AutoMod a bloqué son nom.
thread-not-now = Discord ne m'a pas laissé ouvrir un fil. Réessaie dans un instant.
signpost-lobby = { $name } cherche des joueurs dans { $thread } : { $game }
signpost-challenge = Un défi entre { $players } attend dans { $thread } : { $game }

## Playing

no-game-here = Aucune partie en cours ici. `/help` en lance une en deux clics.
button-of-an-earlier-game = Ce bouton vient d'une ancienne partie. `/help` explique comment en lancer une.
played = Coup joué : { $text }.
already-played = C'est déjà pris en compte.
done = C'est fait.
nothing-changed = Rien n'a changé.
your-pick = Tu as choisi `{ $pick }`.
resign-are-you-sure = Tu abandonnes cette partie ?
resigned = Tu as quitté la partie.
stop-or-resign = Tu joues dans cette partie. Tu veux l'arrêter en tant que modo, sans résultat et avec ton nom sur le plateau, ou simplement abandonner ?
stop-needs-permission = Pour arrêter la partie des autres, il faut la permission « Gérer les messages ».
stopped = Partie arrêtée, sans résultat.
remove-whom = Qui doit quitter le lobby ?
route-label = Tes coups, dans l'ordre
route-example = d d sd p  (w haut, a gauche, s bas, d droite, j sauter, p prendre ou déposer)
hint-no-record = Une partie avec indice ne compte pas dans les stats.
still-thinking = Je planche encore sur ta dernière demande d'indice ou d'analyse.
review-not-kept = Les coups de cette partie ne sont plus conservés.
review-too-long = Cette partie est trop longue pour être analysée.
look-chosen = { $look ->
   *[letters] Tes plateaux s'affichent maintenant en lettres.
    [emoji] Tes plateaux s'affichent maintenant en émojis, s'ils tiennent sur un téléphone.
    [words] Tes plateaux sont maintenant décrits en mots. Sur un plateau partagé, passe par le bouton « Plus ».
}

## The board

board-is-coming = Le voilà.
board-is-not-yours = Seuls ses joueurs peuvent déplacer le plateau. { $link }
board-just-moved = Le plateau vient tout juste d'être déplacé. { $link }
board-is-slow = C'est pris en compte, mais Discord tarde à l'afficher. Voici une copie du plateau.
board-is-held = C'est pris en compte, mais Discord bloque le plateau et le débloquera { $when }. Le chrono est arrêté d'ici là. Voici une copie.
board-not-posted = Je ne peux pas publier le plateau : { $why }.
board-not-updated = C'est pris en compte, mais je ne peux pas actualiser le plateau : { $why }.
cause-forbidden = il me manque la permission « Voir le salon » ou « Envoyer des messages » (dans un fil, « Envoyer des messages dans les fils »). Un admin du serveur peut me l'accorder
cause-no-access = ici, Discord ne m'y autorise que juste après un clic. Appuie sur un de ses boutons, ou utilise `/board`
cause-locked = ce fil est verrouillé, sa partie est donc terminée
cause-automod = AutoMod l'a bloqué
cause-other = Discord l'a refusé

## The daily map

daily-one-try = Un seul essai, à reprendre avec `/daily`. Fin { $when }
daily-standing = Rang { $rank } sur { $winners } aujourd'hui · série de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} · prochaine carte { $when }
daily-tried = Tu as déjà utilisé ton essai du jour. Nouvelle carte à minuit UTC.
daily-is-over = Cette carte a expiré. `/daily` donne celle d'aujourd'hui.
daily-shared =
    🐇 { $title }
    { $picture }
    { $stars } { $name } a fini en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } (par { $par }), pour une série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
daily-shared-already = Tu as déjà partagé ton résultat du jour ici, ou dans le maximum de salons.
daily-post-nobody = Personne ici n'a fini la carte d'hier.

## Being forgotten

forget-are-you-sure = Ça efface tes résultats, cotes, titres, séries, ton affichage et tes anciennes parties, sur tous les serveurs, et te retire de tes parties et tournois en cours. C'est irréversible.
forget-cancelled = Rien n'a été effacé.
forget-done = C'est effacé. Jusqu'à minuit UTC, il reste une trace de la carte du jour et des parties cotées d'aujourd'hui, pour qu'on ne puisse pas les rejouer.
forget-nearly-done = Toutes tes données sont effacées. Une sauvegarde lit la base en ce moment, il reste donc une trace dans son journal. Je l'écraserai dès la fin de la sauvegarde.

## Faults

apology = Désolé, j'ai eu un problème de mon côté. Réessaie.
store-failed = Désolé, je n'ai pas accès à mes parties enregistrées pour le moment, donc rien n'a changé. Réessaie dans un instant.
answer-refused = Discord a refusé ma réponse ({ $why }).
unknown-button = Je ne connais pas ce bouton. `/help` montre ce que je sais faire.
unknown-command = Je n'ai pas de commande { $name }. `/help` liste les miennes.
too-fast = Trop vite, ça n'a pas été pris en compte. Réessaie dans { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}.

thread-limited = Discord limite la vitesse à laquelle j'ouvre des fils. Le prochain doit attendre jusqu'à { $wait }.
