# The course. A lesson is one message, with an attribute for each step. One whose name ends in
# "-done" is shown once the step is solved, and "-wrong" after a wrong try. One that ends in
# "-then" takes over after a right first move. The student is Black. Marked stones have a triangle.

title-learn = Learn
learn-intro = Each lesson takes a minute or two, on the board.
learn-begin = Start
learn-problems = Solve problems
learn-done = Done
learn-progress = { $done } of { $total } steps
learn-title = { $lesson } { $step }/{ $total }
learn-right = Right!
learn-wrong = Not quite. Try again.
learn-choose = Choose the answer below.
learn-won = You captured first, and win!
learn-lost = White wins this one.

lesson-liberties = Liberties
    .place = Go is played on the crossings of the lines. Black begins, and stones never move. Put a black stone anywhere.
    .place-done = That is a whole move. The players take turns, and whoever surrounds more of the board wins.
    .middle = The empty points next to a stone, along the lines, are its liberties. How many does this stone have?
    .middle-done = Four: above, below, left and right. Diagonals do not count.
    .corner = At the edge there are fewer lines. How many liberties does this stone have?
    .corner-done = Two. A stone on the side has three. So stones at the edge are easier to capture.
    .string = Stones that touch along the lines form a chain, and share their liberties. How many do the marked stones have?
    .string-done = Seven. The white stone has taken the eighth.

lesson-capture = Capture
    .one = A stone with one liberty left is in atari. Fill the white stone’s last liberty.
    .one-done = A stone with no liberty is captured, and leaves the board.
    .chain = A chain is captured as a whole. Take the two white stones.
    .chain-done = They shared one last liberty, and left the board together.
    .escape = Now your own stone is in atari. Add a stone to give it more liberties.
    .escape-done = Together they have three liberties, and are safe for now.
    .double = Find the move that puts both white stones in atari. Then take the one that White does not save.
    .double-done = That was a double atari.

lesson-capture-go = Capture-go
    .play = Now a small game, in which the first capture wins. Watch your liberties, and look for a double atari.

lesson-suicide = Suicide
    .forbidden = Try to play between the four white stones.
    .forbidden-done = Your stone would have no liberty there, so the move is not allowed.
    .capturing = There is one exception: a move that captures. Play on the last liberty of the white stones.
    .capturing-done = Captured stones leave the board first, so your stone has liberties.

lesson-eyes = Two eyes
    .safe = White is surrounded, but has two separate holes, called eyes. Try to play in one.
    .safe-done = Each would be suicide, and you cannot fill both at once. A group with two eyes can never be captured: it is alive.
    .live = Your group has room for two eyes. Make them.
    .live-done = Two separate eyes: your group lives.
    .live-wrong = That leaves no room for two eyes. One eye is not enough. Look for the point that divides your space in two.
    .kill = Now the group is White’s. Stop it from making two eyes.
    .kill-done = White has only one eye, and is dead. You need not capture it: dead stones come off at the end.

lesson-ko = Ko
    .take = Capture the marked stone.
    .take-done = Now your stone is in atari in the same way. If White took it straight back, this could go on for ever. The shape is called a ko.
    .retake = This time White has just taken the ko. Try to take it straight back.
    .retake-done = You must play elsewhere first. The dashed square shows where you may not play.
    .threat = Put the three marked stones in atari. When White saves them, take the ko back.
    .threat-done = A move like that is a ko threat. White must answer it, or end the ko and lose the stones.

lesson-false-eyes = False eyes
    .take = White seems to have two eyes, but the marked stones are not joined to the rest. Capture them.
    .take-done = An eye is false if some of the stones around it can be captured on their own. White has only one real eye.
    .kill = Make one of White’s eyes false.
    .kill-done = The white stone on the edge is now cut off, so the eye beside it is false. White is dead.
    .live = Make sure that both of your eyes are real.
    .live-done = The diagonal points decide whether an eye is real. At the edge you need both.

lesson-ladders = Ladders and nets
    .ladder = Put the marked stone in atari. Each time it runs, block it so that it is in atari again, until you capture it.
    .ladder-done = That zigzag is a ladder. If it is your stone that is caught in one, do not run.
    .ladder-wrong = White has got out. Each of your moves must be an atari, played in front of the running stones.
    .net = Here a ladder would lead to White’s other stone, and fail. Catch the marked stone without an atari, by barring both of its ways out.
    .net-then = White is in the net, and tries to push out. Block each push with an atari, until you capture.
    .net-done = That is a net. Unlike a ladder, it does not depend on distant stones.
    .net-wrong = White gets out. Look for the point that touches both of White’s liberties.

lesson-borders = Closing borders
    .gap = The empty points that you wall off are your territory. The edge is a wall too. Close the gap in yours, without giving ground.
    .gap-done = White has no way in now. The left is your territory.
    .gap-wrong = Play right against White’s wall. Farther back you give up points, and anywhere else White walks in.
    .edge = A wall must reach the very edge. Finish yours.
    .edge-done = White has no way in now. The left is your territory.
    .edge-wrong = Play right against White’s wall. Farther back you give up points, and anywhere else White walks in.
    .pass = Every border is closed. A stone in your own area gains nothing, and one in White’s would be captured. So pass.
    .pass-done = When both players pass, the game is counted.

lesson-counting = Counting
    .territory = The grey stone is dead, and becomes your prisoner. The small squares show territory. How many points do you surround?
    .japanese = The Japanese count adds your prisoners to your territory. What is your score?
    .japanese-done = 18, and White has 17. You lead by one.
    .chinese = The Chinese count adds your living stones to your territory, and ignores prisoners. What is your score?
    .chinese-done = 25, and White has 24. You lead by one again: the two counts nearly always give the same winner.
    .komi = In a real game White also gets about seven points, called komi, for moving second. Hoshi counts for you, both ways.

lesson-corners = Corners first
    .compare = Each of these walls surrounds four points. The corner took four stones, and the side six. How many did the centre take?
    .compare-done = So take the corners first, then the sides, and the centre last.
    .open = Open the game in a corner, on the third or fourth line from both edges.
    .open-done = Nearer the edge you would get too little. Farther out, you would have no hold on the corner.

lesson-first-game = Your first game
    .start = You know enough for a real game on 9×9, against a beginner. Hoshi will warn you of ataris and open borders; you can turn that off in the settings. The bulb gives a hint. Afterwards, choose Review.

lesson-seki = Seki
    .make = Your two marked stones cannot make eyes inside White. Join them, and see what happens.
    .make-done = Two liberties are left, and both sides share them.
    .stand = If White fills one, you capture White. If you fill one, White captures four stones and lives. So neither plays there, and both groups live. This is seki.

lesson-superko = Superko
    .give = One last, rare case. Add a stone to the marked one, in the corner, and watch what White does.
    .give-done = White has captured both. Before that, you had one stone there and the points beside it were empty.
    .superko = You added a stone in the corner, and White has captured both. Try to take the white stone that did it.
    .superko-done = The board would be just as it was three moves ago. The superko rule forbids that. Japanese and Korean rules do not have it.
