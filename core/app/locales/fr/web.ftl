web-description = Jouez au go contre l’ordinateur ou un ami. Gratuit, sans compte, et même hors ligne.
web-loading = Mise en place du goban…
web-unsupported = Hoshi n’a pas pu démarrer. Il lui faut une connexion à la première visite, et un navigateur récent où JavaScript et WebAssembly sont activés.

web-elsewhere-title = Hoshi est ouvert dans un autre onglet
web-elsewhere = Vos parties ne risquent rien. On ne joue que dans un onglet à la fois.
web-held = Vos parties sont en sécurité, mais l’autre onglet ne les a pas libérées. Fermez-le et réessayez, ou continuez sans elles : rien de ce que vous ferez ici ne sera alors gardé.
web-go-on-unkept = Continuer sans elles
web-play-here = Jouer ici

web-link-copied = Le lien a été copié.
web-ready-offline = Prêt à jouer hors ligne.

status-downloading = Téléchargement de l’IA… { $percent } %
