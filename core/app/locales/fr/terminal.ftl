terminal-menu-keys = Flèches : bouger · Entrée : choisir · Échap : retour · Q : quitter
terminal-game-keys = Cliquez, ou flèches et Entrée · Q : quitter ; la partie est enregistrée
terminal-replay-keys = ← → un coup · ↑ ↓ dix · Début, Fin · Échap : retour · Q : quitter
terminal-too-small = La fenêtre est trop petite pour ce goban. Agrandissez-la, ou réduisez la police.
terminal-which-file = Saisissez le chemin du fichier, ou déposez-le ici, puis appuyez sur Entrée.
terminal-link = Ouvrez ceci dans un navigateur : { $detail }
terminal-saved = Enregistré sous { $detail }
terminal-not-saved = Impossible d’écrire le fichier : { $detail }
