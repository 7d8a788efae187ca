title-home = Hoshi
title-new-game = Nouvelle partie
title-saved-games = Parties enregistrées
title-statistics = Statistiques
title-settings = Réglages
title-help = Aide

action-back = Retour
action-ok = OK
action-cancel = Annuler
action-continue = Continuer
action-start = Commencer
action-less = Diminuer : { $what }
action-more = Augmenter : { $what }
action-delete = Supprimer
action-show-more = Parties plus anciennes
action-open-record = Ouvrir

home-picture = Un petit goban avec quelques pierres
home-computer = Contre l’ordinateur
home-people = À deux
home-people-note = Sur cet écran
home-online-note = Parties en cours : { $count }

welcome-heading = Bienvenue ! Connaissez-vous le go ?
welcome-beginner = Je débute
welcome-knows-rules = Je connais les règles
welcome-has-rank = J’ai un rang
welcome-rank-heading = Lequel est le plus proche du vôtre ?
welcome-skip = Passer

new-players = Adversaire
lineup-computer = Ordinateur
lineup-friend = Ami
lineup-watch = Regarder
new-level = Niveau
level-easy = Facile
level-normal = Normal
level-hard = Fort
level-max = Max
level-by-rank = Rang
level-auto = Auto
level-kyu = { $number } kyu
level-dan = { $number } dan
level-rank-note = Les rangs sont approximatifs.
level-like-rank = Sur ce goban, environ { $rank }.
level-suits-30k = Pour vos toutes premières parties.
level-suits-25k = Pour ceux qui ont déjà joué quelques parties.
level-suits-21k = Pour qui connaît les règles et sait capturer.
level-suits-18k = Pour qui a quelques dizaines de parties derrière soi.
level-suits-15k = Pour qui sait faire deux yeux et finir une partie.
level-suits-12k = Pour qui joue souvent et lit échelles et filets.
level-suits-9k = Pour les joueurs de club.
level-suits-6k = Pour les joueurs de club aguerris.
level-suits-3k = Pour les joueurs de tournoi en route vers le dan.
level-suits-1d = Pour les joueurs dan.
level-suits-3d = Pour les forts joueurs dan.
level-suits-max = Le meilleur jeu de cet appareil. Prenez du handicap, et apprenez.
level-auto-note = Il joue actuellement à environ { $rank }. Il se renforce quand vous gagnez, et faiblit quand vous perdez.
level-no-network = Rang, Auto et Max demandent un fichier d’IA, et aucun n’est installé. Choisissez-en un dans les réglages.
new-rank = Force
new-around = Environ
new-size = Goban
new-other-size = Autre
new-width = Largeur
new-height = Hauteur
new-color = Votre couleur
color-random = Hasard
new-terms = Handicap et règle
new-handicap = Handicap
new-handicap-stones = { $count ->
    [0] Aucun
   *[other] { $count } pierres
}
new-komi = Komi
new-rules = Règle
rules-chinese = Chinoise
rules-japanese = Japonaise
rules-korean = Coréenne
rules-aga = AGA
rules-new-zealand = N.-Zélande
rules-tromp-taylor = Tromp-Taylor
new-names = Noms
new-own-name = Votre nom
new-black-name = Nom de Noir
new-white-name = Nom de Blanc
new-capture-go = Atari-go
new-free-handicap = Placement libre
new-free-note = Noir choisit où poser son handicap
new-hints = Indices et estimations
new-hints-note = À couper pour une partie sérieuse

rivals-heading = Entre amis
rivals-record = { $first } { $won } – { $lost } { $second }
rivals-play = Touchez pour rejouer
rivals-someone-else = Autre
rivals-suggestion = { $count ->
    [0] Suggestion : à égalité, { $name } prend Noir.
   *[other] Suggestion : { $name } prend Noir et { $count } pierres.
}
rivals-rule = Elle change d’une pierre après deux victoires de suite sur une même taille.
action-use-suggestion = Suivre la suggestion
action-forget = Oublier
ask-forget-rivals-title = Oublier ce bilan ?

saved-none = Vos parties se retrouveront ici. Chacune est enregistrée coup par coup : arrêtez-vous quand vous voulez.
saved-in-progress = En cours
saved-helped = avec indices ou coups repris
saved-unreadable = Les autres parties ne sont pas touchées.
saved-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
saved-minutes-ago = { $count ->
    [0] à l’instant
    [one] il y a { $count } minute
   *[other] il y a { $count } minutes
}
saved-hours-ago = { $count ->
    [one] il y a { $count } heure
   *[other] il y a { $count } heures
}
saved-days-ago = { $count ->
    [one] il y a { $count } jour
   *[other] il y a { $count } jours
}
ask-delete-title = Supprimer cette partie ?
ask-delete = Elle ne pourra pas être récupérée. Vos statistiques ne changent pas.

statistics-computer = Contre l’ordinateur
statistics-people = À deux sur cet écran
statistics-won = Gagné
statistics-lost = Perdu
statistics-drawn = Nul
statistics-helped-heading = Dont gagné avec indices ou coups repris
statistics-result = Résultat
statistics-games = Parties
statistics-black-won = Noir gagne
statistics-white-won = Blanc gagne
statistics-note = Une partie compte une seule fois, à sa fin. Les kifus ouverts et les parties seulement regardées ne comptent pas.

setting-board-heading = Goban
setting-play-heading = Jeu
setting-sound-heading = Son et vibration
setting-display-heading = Thème et langue
setting-style-wood = Bois
setting-style-celadon = Céladon
setting-style-contrast = Contraste élevé
setting-numbers = Numéros des coups
setting-numbers-note = Sur les pierres, en partie, en relecture et en analyse
setting-language = Langue
setting-theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
setting-coordinates = Coordonnées
setting-coordinates-note = Des lettres et des chiffres autour du goban
setting-confirm-taps = Confirmer les coups
setting-confirm-note = Touchez une fois pour viser, une autre pour poser la pierre
setting-face-to-face = Face à face
setting-face-note = À deux, tourner le panneau de Blanc vers le joueur d’en face
setting-atari = Alerte d’atari
setting-atari-note = Marquer vos pierres quand elles n’ont plus qu’une liberté
setting-borders = Alerte de frontière
setting-borders-note = Demander avant de passer si une frontière est ouverte
setting-sound = Son
setting-sound-note = Le claquement de la pierre sur le goban
setting-haptics = Vibration
setting-haptics-note = Une légère impulsion quand vous visez et jouez
network-heading = IA de l’ordinateur
network-default = Rang, Auto et Max utilisent le fichier d’IA fourni avec Hoshi. Vous pouvez choisir un autre modèle KataGo de 48 Mo au plus ; un modèle plus gros est plus fort, mais plus lent, et décale les rangs.
network-chosen = Rang, Auto et Max utilisent le fichier d’IA « { $name } ».
network-none = Aucun fichier d’IA n’est installé : seuls les niveaux Facile, Normal et Fort sont disponibles. Vous pouvez choisir un modèle KataGo de 48 Mo au plus.
network-licence = Le fichier d’IA fourni avec Hoshi est celui de KataGo, sous cette licence
action-choose-network = Choisir un fichier d’IA
action-forget-network = Retirer ce fichier
action-measure-speed = Mesurer la vitesse
speed-measuring = Mesure en cours…
speed-measured = Positions que Max lit par seconde en 19×19 : { $count }
speed-meaning = Plus il en lit, mieux il joue.
speed-reduced = Cet appareil chauffe ou économise l’énergie. En attendant, Fort, Max et les indices réfléchissent moins, et les analyses durent plus longtemps.
title-about = À propos de Hoshi
title-licences = Licences
setting-free = Hoshi est un logiciel libre sous licence MIT, sans publicité ni traceur.
setting-no-licences = La liste des licences n’est pas sur cet appareil.
setting-failure-heading = La dernière erreur
setting-no-failure = Aucune n’a été relevée.
setting-failure-note = Voici tout le rapport. Il n’est envoyé que si vous le partagez.
action-share-failure = Partager le rapport
setting-about = Hoshi { $version }. Les parties hors ligne restent sur cet appareil.
