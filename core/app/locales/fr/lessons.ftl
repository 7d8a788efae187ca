title-learn = Apprendre
learn-intro = Une ou deux minutes par leçon, sur le goban.
learn-begin = Commencer
learn-problems = Résoudre des problèmes
learn-done = Terminée
learn-progress = Étapes : { $done } sur { $total }
learn-title = { $lesson } { $step }/{ $total }
learn-right = Bravo !
learn-wrong = Pas tout à fait. Réessayez.
learn-choose = Choisissez la réponse ci-dessous.
learn-won = Première capture : vous avez gagné !
learn-lost = Cette fois, c’est Blanc qui gagne.

lesson-liberties = Libertés
    .place = Le go se joue sur les intersections. Noir commence, et les pierres ne se déplacent jamais. Posez une pierre noire où vous voulez.
    .place-done = Voilà, c’est un coup. On joue à tour de rôle, et celui qui entoure la plus grande part du goban gagne.
    .middle = Les intersections vides voisines d’une pierre, en suivant les lignes, sont ses libertés. Combien cette pierre en a-t-elle ?
    .middle-done = Quatre : en haut, en bas, à gauche et à droite. Les diagonales ne comptent pas.
    .corner = Au bord, il y a moins de lignes. Combien de libertés a cette pierre ?
    .corner-done = Deux. Une pierre sur le bord en a trois. Les pierres du bord sont donc plus faciles à capturer.
    .string = Des pierres qui se touchent par les lignes forment une chaîne et partagent leurs libertés. Combien en ont les pierres marquées ?
    .string-done = Sept. La pierre blanche a pris la huitième.

lesson-capture = Capture
    .one = Une pierre qui n’a plus qu’une liberté est en atari. Occupez la dernière liberté de la pierre blanche.
    .one-done = Une pierre sans liberté est capturée et quitte le goban.
    .chain = Une chaîne se capture d’un bloc. Prenez les deux pierres blanches.
    .chain-done = Elles partageaient une dernière liberté, et ont quitté le goban ensemble.
    .escape = Cette fois, c’est votre pierre qui est en atari. Ajoutez-en une pour lui donner des libertés.
    .escape-done = Ensemble, elles ont trois libertés et ne risquent rien pour l’instant.
    .double = Trouvez le coup qui met les deux pierres blanches en atari. Prenez ensuite celle que Blanc ne sauve pas.
    .double-done = C’était un double atari.

lesson-capture-go = Atari-go
    .play = Place à une petite partie, où le premier qui capture gagne. Surveillez vos libertés, et cherchez un double atari.

lesson-suicide = Suicide
    .forbidden = Essayez de jouer entre les quatre pierres blanches.
    .forbidden-done = Votre pierre n’y aurait aucune liberté : ce coup est donc interdit.
    .capturing = Il y a une exception : le coup qui capture. Jouez sur la dernière liberté des pierres blanches.
    .capturing-done = Les pierres capturées quittent d’abord le goban ; votre pierre a donc des libertés.

lesson-eyes = Deux yeux
    .safe = Blanc est encerclé, mais il a deux trous distincts, appelés yeux. Essayez de jouer dans l’un d’eux.
    .safe-done = Chaque coup serait un suicide, et vous ne pouvez pas boucher les deux à la fois. Un groupe à deux yeux est imprenable : il est vivant.
    .live = Votre groupe a la place de faire deux yeux. Faites-les.
    .live-done = Deux yeux séparés : votre groupe vit.
    .live-wrong = Il ne reste plus de place pour deux yeux. Un seul œil ne suffit pas. Cherchez le point qui coupe votre espace en deux.
    .kill = Cette fois, le groupe est à Blanc. Empêchez-le de faire deux yeux.
    .kill-done = Blanc n’a qu’un œil : il est mort. Inutile de le capturer, car on retire les pierres mortes à la fin.

lesson-ko = Ko
    .take = Capturez la pierre marquée.
    .take-done = Votre pierre est à son tour en atari. Si Blanc la reprenait aussitôt, cela pourrait durer sans fin. Cette forme s’appelle un ko.
    .retake = Cette fois, Blanc vient de prendre le ko. Essayez de le reprendre tout de suite.
    .retake-done = Vous devez d’abord jouer ailleurs. Le carré en pointillé montre où il est interdit de jouer.
    .threat = Mettez les trois pierres marquées en atari. Quand Blanc les sauve, reprenez le ko.
    .threat-done = Un tel coup est une menace de ko. Blanc doit y répondre, ou bien terminer le ko et perdre ces pierres.

lesson-false-eyes = Faux yeux
    .take = Blanc semble avoir deux yeux, mais les pierres marquées ne sont pas reliées aux autres. Capturez-les.
    .take-done = Un œil est faux si une partie des pierres qui l’entourent peut être capturée à part. Blanc n’a qu’un vrai œil.
    .kill = Faites de l’un des yeux de Blanc un faux œil.
    .kill-done = La pierre blanche du bord est coupée : l’œil voisin est donc faux. Blanc est mort.
    .live = Faites en sorte que vos deux yeux soient vrais.
    .live-done = Ce sont les points en diagonale qui décident si un œil est vrai. Au bord, il vous faut les deux.

lesson-ladders = Shichō et geta
    .ladder = Mettez la pierre marquée en atari. Chaque fois qu’elle fuit, bloquez-la pour la remettre en atari, jusqu’à la capturer.
    .ladder-done = Ce zigzag est un shichō, ou échelle. Si c’est votre pierre qui y est prise, ne fuyez pas.
    .ladder-wrong = Blanc s’est échappé. Chacun de vos coups doit être un atari, joué devant les pierres qui fuient.
    .net = Ici, un shichō mènerait à l’autre pierre blanche et échouerait. Attrapez la pierre marquée sans faire atari, en lui barrant ses deux sorties.
    .net-then = Blanc est dans le filet et tente d’en sortir. Bloquez chaque poussée par un atari, jusqu’à la capture.
    .net-done = C’est un geta, ou filet. Contrairement au shichō, il ne dépend pas des pierres lointaines.
    .net-wrong = Blanc s’échappe. Cherchez le point qui touche les deux libertés de Blanc.

lesson-borders = Les frontières
    .gap = Les intersections vides que vous entourez sont votre territoire. Le bord sert aussi de mur. Fermez la brèche du vôtre, sans céder de terrain.
    .gap-done = Blanc ne peut plus entrer. La gauche est votre territoire.
    .gap-wrong = Jouez tout contre le mur blanc. Plus en retrait, vous cédez des points ; ailleurs, Blanc entre.
    .edge = Un mur doit aller jusqu’au bord. Terminez le vôtre.
    .edge-done = Blanc ne peut plus entrer. La gauche est votre territoire.
    .edge-wrong = Jouez tout contre le mur blanc. Plus en retrait, vous cédez des points ; ailleurs, Blanc entre.
    .pass = Toutes les frontières sont fermées. Une pierre chez vous ne rapporte rien, et une pierre chez Blanc serait capturée. Passez donc.
    .pass-done = Quand les deux joueurs passent, on compte les points.

lesson-counting = Le décompte
    .territory = La pierre grise est morte et devient votre prisonnière. Les petits carrés montrent le territoire. Combien de points entourez-vous ?
    .japanese = Le décompte japonais ajoute vos prisonniers à votre territoire. Quel est votre score ?
    .japanese-done = 18, et Blanc a 17. Vous menez d’un point.
    .chinese = Le décompte chinois ajoute vos pierres vivantes à votre territoire, et ignore les prisonniers. Quel est votre score ?
    .chinese-done = 25, et Blanc a 24. Vous menez encore d’un point : les deux décomptes donnent presque toujours le même vainqueur.
    .komi = Dans une vraie partie, Blanc reçoit aussi environ sept points, appelés komi, parce qu’il joue en second. Hoshi compte pour vous, des deux façons.

lesson-corners = Les coins d’abord
    .compare = Chacun de ces murs entoure quatre points. Il a fallu quatre pierres dans le coin, et six sur le bord. Combien en a-t-il fallu au centre ?
    .compare-done = Prenez donc d’abord les coins, puis les bords, et enfin le centre.
    .open = Ouvrez la partie dans un coin, sur la troisième ou la quatrième ligne à partir de chacun des deux bords.
    .open-done = Plus près du bord, vous gagneriez trop peu. Plus loin, vous n’auriez plus de prise sur le coin.

lesson-first-game = Première partie
    .start = Vous en savez assez pour une vraie partie sur 9×9, contre un débutant. Hoshi vous signalera les ataris et les frontières ouvertes ; cela se désactive dans les réglages. L’ampoule donne un indice. À la fin, choisissez « Analyser ».

lesson-seki = Seki
    .make = Vos deux pierres marquées ne peuvent pas faire d’yeux chez Blanc. Reliez-les, et voyez ce qui se passe.
    .make-done = Il reste deux libertés, communes aux deux camps.
    .stand = Si Blanc en occupe une, vous le capturez. Si vous en occupez une, Blanc capture quatre pierres et vit. Personne n’y joue donc, et les deux groupes vivent. C’est un seki.

lesson-superko = Superko
    .give = Un dernier cas, rare. Ajoutez une pierre à la pierre marquée, dans le coin, et regardez ce que fait Blanc.
    .give-done = Blanc a capturé les deux. Avant, vous aviez là une pierre, et les points voisins étaient vides.
    .superko = Vous avez ajouté une pierre dans le coin, et Blanc a capturé les deux. Essayez de prendre la pierre blanche qui les a capturées.
    .superko-done = Le goban serait exactement comme il y a trois coups. La règle du superko l’interdit. Elle n’existe pas en règles japonaise et coréenne.
