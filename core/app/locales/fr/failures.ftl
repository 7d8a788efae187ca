failure-open-title = Hoshi ne peut pas ouvrir ses parties enregistrées
failure-open = Rien n’a été supprimé. Vérifiez qu’il reste de l’espace libre et que le dossier est accessible en écriture. Cause : { $cause }.

failure-newer-title = Ces parties viennent d’une version plus récente de Hoshi
failure-newer = Elles sont intactes. Mettez Hoshi à jour pour les continuer.

failure-full-title = Le disque est plein
failure-full = La dernière modification n’a pas pu être enregistrée et n’a donc pas été appliquée. Libérez de l’espace et réessayez.

failure-disk-title = Impossible d’utiliser le disque
failure-disk = La dernière modification n’a pas pu être enregistrée et n’a donc pas été appliquée. Le disque est peut-être plein. Cause : { $cause }.

failure-damaged-title = Les parties enregistrées sont endommagées
failure-damaged = La dernière modification n’a pas été appliquée. Relancez Hoshi : il mettra de côté le fichier endommagé et en créera un nouveau.
failure-set-aside = Hoshi a commencé une nouvelle liste. Rien n’a été supprimé : le fichier endommagé est conservé sous le nom { $file }

failure-stale-title = La partie a continué dans une autre fenêtre
failure-stale = Votre dernière modification n’a pas été appliquée. Voici où en est la partie.

failure-missing-title = La partie n’est plus là
failure-missing = Elle a peut-être été supprimée dans une autre fenêtre.

failure-unreadable-title = Une partie est illisible
failure-unreadable = Vos autres parties ne sont pas touchées. Détail : { $cause }.

failure-record-title = Impossible d’ouvrir le fichier
failure-record = Hoshi lit les parties aux formats SGF, GIB, NGF et UGF. Cause : { $cause }.

failure-set = Hoshi lit les problèmes au format SGF. Cause : { $cause }.
failure-review-title = Impossible d’analyser la partie
failure-review = Pour être analysée, une partie doit compter de 1 à { $most } coups.
failure-unfair = Cette partie est encore en cours en ligne. Elle pourra être analysée une fois terminée.
failure-unaided = Cette partie se joue sans aide. Vous pourrez l’analyser une fois finie.
failure-link-title = Impossible d’ouvrir le lien
failure-link = Vous pouvez saisir son adresse dans un navigateur. Cause : { $cause }.
failure-share-title = Impossible de partager la partie
failure-share = Elle reste enregistrée ici. Cause : { $cause }.

failure-network-title = Impossible d’utiliser le fichier d’IA
failure-network-file = Rien n’a changé. Cause : { $cause }.
failure-network-chosen = Hoshi utilise le sien jusqu’à sa prochaine ouverture. Cause : { $cause }.
failure-network-lost-title = Les conseils sont moins précis pour l’instant
failure-network-lost = Le fichier d’IA de l’ordinateur n’a pas pu être chargé : les indices, estimations et analyses s’en passent. Cause : { $cause }.
failure-level-title = { $level } ne peut pas jouer pour l’instant
failure-level = Ce niveau demande le fichier d’IA de l’ordinateur, qui n’a pas pu être chargé. Vous pouvez continuer contre { $other } ; la partie comptera alors pour celui-ci. Cause : { $cause }.
action-stand-in = Jouer contre { $other }

failure-not-kept-title = Les parties ne sont pas conservées ici
failure-not-kept = Ce navigateur n’accorde aucun stockage à Hoshi. Vous pouvez jouer, mais vos parties disparaîtront à la fermeture de la page. Partagez une partie pour la garder dans un fichier. Cause : { $cause }.

failure-setup-title = Impossible de créer cette partie

failure-bug-title = Un problème est survenu
failure-bug = C’est une erreur de Hoshi. Votre partie est enregistrée jusqu’au dernier coup affiché. Cause : { $cause }.
