web-description = Jouez au go contre l’ordinateur ou un ami. Gratuit, sans compte, et même hors ligne.
web-loading = Mise en place du goban…
web-unsupported = Hoshi n’a pas pu démarrer. Il lui faut une connexion à la première visite, et un navigateur récent où JavaScript et WebAssembly sont activés.

web-elsewhere-title = Hoshi est ouvert dans un autre onglet
web-elsewhere = Vos parties ne risquent rien. On ne joue que dans un onglet à la fois.
web-held = Vos parties sont en sécurité, mais l’autre onglet ne les a pas libérées. Fermez-le et réessayez, ou continuez sans elles : rien de ce que vous ferez ici ne sera alors gardé.
web-go-on-unkept = Continuer sans elles
web-play-here = Jouer ici

web-absent-title = Pas encore téléchargé
web-absent = Cette partie de Hoshi n’est pas encore sur cet appareil. Vérifiez votre connexion et réessayez.

web-link-copied = Le lien a été copié.
web-ready-offline = Prêt à jouer hors ligne.

status-downloading = Téléchargement de l’IA… { $percent } %

offer-heading = Un Max plus fort
offer-absent = Max joue mieux avec un fichier d’IA plus gros. C’est un téléchargement de { $size } Mo, qui reste sur cet appareil et fonctionne hors ligne.
offer-download = Télécharger ({ $size } Mo)
offer-downloading = Téléchargement… { $percent } % de { $size } Mo
offer-no-connection = Le gros fichier d’IA n’a pas pu être téléchargé. Vérifiez votre connexion.
offer-wrong-sum = Le gros fichier d’IA est arrivé endommagé, et n’a pas été conservé.
offer-no-room = Le gros fichier d’IA n’a pas pu être conservé. Il lui faut { $size } Mo d’espace libre.
offer-kept = Le gros fichier d’IA de Max est sur cet appareil ({ $size } Mo), et fonctionne hors ligne.
offer-lost = Le gros fichier d’IA est illisible, donc Max joue avec le fichier habituel.
action-remove-large = Retirer le gros fichier
network-default-ranks = Rang et Auto utilisent le fichier d’IA fourni avec Hoshi. Vous pouvez choisir un autre modèle KataGo de 48 Mo au plus ; un modèle plus gros est plus fort, mais plus lent, et décale les rangs.
