library-manage = Plus
library-manage-title = Gérer les parties
library-import = Importer des fichiers
library-import-note = Plusieurs kifus à la fois, des recueils et des fichiers ZIP
library-paste = Coller un kifu
library-paste-note = Du texte SGF que vous avez copié
library-paste-title = Aucune partie à coller
library-paste-empty = Le presse-papiers est vide, ou Hoshi n’y a pas accès. Copiez le texte SGF d’une partie et réessayez.
library-paste-other = Le texte copié n’est pas un kifu. Un texte SGF commence par « (; ».
library-select-games = Sélectionner des parties
library-select-note = En partager, étiqueter ou supprimer plusieurs
library-back-up = Tout sauvegarder
library-back-up-note = Un fichier avec vos parties, votre progression et vos réglages
library-open-backup = Restaurer une sauvegarde
library-open-backup-note = Elle s’ajoute à ce qui est déjà là

library-find-title = Trouver des parties
library-find = Joueur, tournoi ou année
library-sort = Trier par
library-recent = Récentes
library-date = Date
library-player = Joueur
library-filter = Étiquette
library-any-tag = Toutes
library-found = { $count ->
    [0] Aucune partie
    [one] { $count } partie
   *[other] { $count } parties
}
library-indexing = Lecture des anciennes parties…
library-show-more = Plus de parties
library-select = Sélectionner
library-select-all = Tout sélectionner
library-selected = { $count ->
    [one] { $count } sélectionnée
   *[other] { $count } sélectionnées
}
library-done = Terminé
library-ask-delete-title = Supprimer les parties sélectionnées ?
library-ask-delete = L’annulation reste possible tant que cette page est ouverte.
library-deleted = { $count ->
    [one] { $count } partie supprimée
   *[other] { $count } parties supprimées
}
library-undo = Annuler la suppression
library-tag = Étiqueter
library-tags-title = Étiquettes
library-new-tag = Nouvelle étiquette
library-add-tag = Ajouter
library-progress = { $done } sur { $total }
library-share-limit-title = Trop de parties pour un seul partage
library-share-limit = Un fichier contient au plus { $most } parties et { $size } Mo. Sélectionnez-en moins, ou faites une sauvegarde.

library-import-title = Import
library-reading = Lecture…
library-reading-files = Lecture du fichier { $done } sur { $total }…
library-stopped = Arrêté. Rouvrez les mêmes fichiers pour continuer.
library-added = { $count ->
    [0] Aucune partie ajoutée.
    [one] { $count } partie ajoutée.
   *[other] { $count } parties ajoutées.
}
library-updated = { $count ->
    [one] { $count } partie mise à jour.
   *[other] { $count } parties mises à jour.
}
library-doubles = { $count ->
    [one] { $count } partie était déjà là.
   *[other] { $count } parties étaient déjà là.
}
library-sets = { $count ->
    [one] { $count } série de problèmes est maintenant dans Problèmes.
   *[other] { $count } séries de problèmes sont maintenant dans Problèmes.
}
library-unrelated = { $count ->
    [one] { $count } autre fichier n’est pas un kifu.
   *[other] { $count } autres fichiers ne sont pas des kifus.
}
library-failed = Non ouverts ({ $count })
library-game-number = Partie { $number }
library-share-all = Tout partager
library-unreadable = Illisible : { $cause }.
library-too-large = Cela dépasse les { $size } Mo que Hoshi ouvre en une fois.
library-zip-limit = Un fichier ZIP peut contenir { $most } fichiers et { $size } Mo au total. Celui-ci en contient plus.
library-zip-damaged = Le fichier ZIP est endommagé ou incomplet.
library-zip-locked = Il est protégé par un mot de passe, ou compressé de façon inhabituelle. Décompressez-le d’abord.
library-zip-nested = Un fichier ZIP dans un autre n’est pas ouvert. Décompressez d’abord le premier.

library-backup-title = Sauvegarde
library-backing-up = Sauvegarde de la partie { $done } sur { $total }…
library-backup-ready = { $count ->
    [one] La sauvegarde est prête, avec { $count } partie. Enregistrez-la hors de cet appareil.
   *[other] La sauvegarde est prête, avec { $count } parties. Enregistrez-la hors de cet appareil.
}
library-backup-part = Vos parties ne tiennent pas dans un fichier de { $size } Mo. Enregistrez le fichier { $number }, puis passez au suivant.
library-backup-contents = Elle contient vos parties, études, analyses, séries de problèmes, progression, statistiques et réglages, mais pas votre connexion. Pour la restaurer, ouvrez-la dans Hoshi sur n’importe quel appareil. Les parties sont des fichiers SGF lisibles par d’autres programmes.
library-left-out = { $count ->
    [one] { $count } partie illisible est laissée de côté.
   *[other] { $count } parties illisibles sont laissées de côté.
}
library-save = Enregistrer
library-next-part = Fichier suivant
library-backup-failed-title = La sauvegarde est impossible
library-backup-limit = Une partie, ou vos séries de problèmes, dépasserait la limite de { $size } Mo.
library-ask-restore = { $count ->
    [one] C’est une sauvegarde de { $count } partie. Ses parties, sa progression et ses résultats s’ajoutent aux vôtres. Rien n’est supprimé.
   *[other] C’est une sauvegarde de { $count } parties. Ses parties, sa progression et ses résultats s’ajoutent aux vôtres. Rien n’est supprimé.
}
library-restore = Restaurer
library-restored = La sauvegarde est restaurée.
library-backup-newer = Cette sauvegarde vient d’une version plus récente. Mettez Hoshi à jour pour la restaurer.
library-backup-damaged = La sauvegarde est endommagée : { $cause }.
