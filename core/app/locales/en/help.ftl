# Each message is a page, and its attributes are shown in order. One whose name ends in "-heading"
# begins a section. One that ends in "-diagram" is shown beneath the picture of that name.

help-how-to-play = How to play
    .aim-heading = The aim
    .aim = Black and White take turns to put a stone on a crossing of the lines. Black begins.
        Stones never move. Whoever holds more of the board at the end wins.
    .territory-diagram = Here Black has walled off the left and White the right. The empty points
        behind a wall belong to the player who built it.
    .place-heading = Placing a stone
    .place-touch = Tap a point to put down a ghost stone, and tap it again to play it. Tap somewhere
        else, or drag, to change your mind. Pinch to zoom, and pan with two fingers.
    .place-other = With a mouse, click once. With a keyboard, move with the arrow keys, play with
        Enter and pass with P.
    .capture-heading = Capturing
    .capture = The empty points next to a stone, along the lines, are its liberties. Stones of one
        colour that touch along the lines share their liberties. Fill the last liberty of your
        opponent’s stones, and they leave the board.
    .atari-diagram = This white stone has one liberty left, below it: it is in atari. If Black plays
        there, the stone is captured.
    .end-heading = Ending the game
    .end-pass = Pass when no move would gain you anything. Two passes in a row end play.
    .end-count = Hoshi then greys the stones that could not escape capture, and puts a small square
        on each point that someone owns. Tap a group if you disagree. Accept the score, or resume
        play and settle it on the board.

help-rules = Rules
    .suicide-heading = No suicide
    .suicide = You may not play where your own stones would be left with no liberty, unless the move
        captures something. New Zealand and Tromp-Taylor rules let you give up two or more stones
        in this way.
    .ko-heading = Ko
    .ko-diagram = Black can capture the white stone in the middle, and White could take straight
        back, for ever. So White must play elsewhere first. A dashed square marks the point.
    .superko = Longer cycles are refused too, except under Japanese and Korean rules.
    .life-heading = Life and death
    .eyes-diagram = White has two separate eyes. Black can fill neither, so these stones live. A
        group that is shut in and cannot make two eyes is dead, and comes off at the end.
    .seki = Sometimes two groups share their last liberties, and whoever attacks first is captured.
        That is seki: both live. Hoshi marks such stones with an equals sign.
    .count-heading = Two ways to count
    .count-chinese = The Chinese count adds your living stones to the points that you surround.
        Chinese, AGA, New Zealand and Tromp-Taylor rules use it.
    .count-japanese = The Japanese count adds your prisoners to the points that you surround, with
        nothing for eyes in seki. Japanese and Korean rules use it. In an even game the two counts
        seldom differ by more than a point.
    .komi-heading = Komi and handicap
    .komi = Moving first is an advantage, so White is given some points, called komi. Half a point
        in it rules out a draw.
    .handicap = A weaker player takes Black and begins with two to nine stones on the board, and
        White moves first. In the Chinese count, White gets a point back for each of them under
        Chinese rules, and for all but one under AGA rules.

help-tips = Tips
    .small-heading = Start small
    .small = A 9×9 game takes ten minutes and teaches the same fights as a large one. If you keep
        losing, take handicap stones, and give one up each time you win.
    .corner-heading = Corners, then sides, then the centre
    .corner = The edge is a wall that costs you nothing, so a corner takes the fewest stones to
        surround. Open on the third or fourth line.
    .liberties-heading = Count liberties
    .liberties = Before each move, look for stones with one or two liberties, both yours and your
        opponent’s.
    .connect-heading = Stay connected
    .connect = One group needs two eyes, and two groups need four. Link your stones, and keep your
        opponent’s apart.
    .let-go-heading = Let lost stones go
    .let-go = Each stone that you add to a doomed group is lost with it. Play somewhere larger.
    .review-heading = Look back
    .review = Review a game that you lost. Before you look at the better move, try to find it.

help-questions = Questions
    .refused-heading = Why can I not play there?
    .refused = The point is taken, or the move is suicide, retakes a ko or repeats an earlier
        position. The status line says which.
    .pass-heading = When should I pass?
    .pass = When every border is closed, and any stone that you add would either fill your own area
        or be captured. If you pass too soon, crosses show what is still open, and you can resume.
    .dead-heading = Must I capture dead stones?
    .dead = No. They come off at the end. Only Tromp-Taylor rules count every stone on the board as
        alive, so under those you must capture them before you pass.
    .level-heading = Which level should I play?
    .level = Auto starts as a beginner and follows your results. Rank lets you pick a strength from
        30 kyu to 7 dan, and Max is the best that your device can do. Easy, Normal and Hard need no
        AI file, and play much better on small boards than on large ones.
    .hint-heading = What are the buttons above the board?
    .hint = The bulb suggests a move, and the half-filled square shows who is likely to own each
        point. Neither is offered online. The statistics show which wins had hints or undo.
    .undo-heading = What does Undo take back?
    .undo = Your last move, and the computer’s answer to it. A finished game stays finished.
    .saved-heading = Is my game saved?
    .saved = Yes, before each move is shown. You can close Hoshi at any moment, and keep many games
        going at once.
    .network-heading = Does Hoshi need a connection?
    .network = Only to play online. The computer thinks on this device.
    .files-heading = Can I use my games in other programs?
    .files = Share gives you an SGF file, which nearly every Go program reads. Hoshi opens SGF, GIB,
        NGF and UGF files.

help-links = Elsewhere on the web
help-wikipedia = Go in Wikipedia
help-wikipedia-address = https://en.wikipedia.org/wiki/Go_(game)
help-senseis = Sensei’s Library
help-federation = International Go Federation
help-goproblems = Go problems by other players
