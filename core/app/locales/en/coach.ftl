# Help during a game, and reviews. $point is a name such as C3.

action-hint = Hint
action-estimate = Score estimate
action-review = Review
action-again = Start over
action-skip = Skip
action-open-set = Open a problem set
action-stop = Stop
action-go-on = Continue
action-mistakes = Mistakes
action-try = Try again
action-line = Better line
action-keep = Keep as a problem

## During a game. The status has two short lines.

advice-looking = Looking at the position…
advice-hint = Hint: play { $point }, the green point.
advice-hint-pass = Hint: nothing is left, so pass.
advice-even = The game is about even.
advice-lead = { $color } leads by about { $points }.
advice-atari = { $count ->
    [one] The marked stone is in atari.
   *[other] The { $count } marked stones are in atari.
}
advice-self-atari = { $point } would be in atari. Play it anyway?
advice-too-early = Much of the board is still open.
advice-pass-anyway = To pass anyway, pass again.

## A review.

review-progress = Reviewing… { $percent }%
review-stopped = Stopped at { $percent }%.
review-graph = Graph of the lead. Black’s is above the line, and White’s below.
review-heading = The costliest moves
review-own-heading = Your costliest moves
review-clean = No move lost much. Well played.
review-explore = Play on the board at any move to try something else.
review-loss = { $points ->
    [one] Move { $number }: { $color }’s { $move } lost about 1 point
   *[other] Move { $number }: { $color }’s { $move } lost about { $points } points
}
# In the place of a point, as $move.
review-pass = pass
review-better = { $point } was better.
review-better-pass = A pass was better.
review-mistake-title = Mistake { $number } of { $total }
review-kept = It is kept under Problems.
review-best = Move { $number }: { $color }’s { $move } was the best move
review-good = Move { $number }: { $color }’s { $move } was a good move
status-best-move = { $color } { $move }: the best move
status-good-move = { $color } { $move }: a good move
status-costly-move = { $points ->
    [one] { $color } { $move }: { $points } point lost
   *[other] { $color } { $move }: { $points } points lost
}
review-best-was = Best: { $move }
review-punished = It punished the mistake before it.
review-rough = No neural network is in use, so this review is rough.
review-lost-large = The large neural network could not be used, so this review is rougher.
review-unfinished = The review is not finished, so these figures may change.
review-none-listed = No move lost that much.
review-keeping = Looking for other good moves…
title-summary = Summary
review-losses = Points lost
review-good-moves = Good moves
review-side = Whose mistakes
review-both = Both
review-least = Which, by points lost
review-worst = Worst
stage-opening = Opening
stage-middle-game = Middle game
stage-endgame = Endgame
kept-stone = { $points ->
    [one] In the game, { $color } played at the cross and lost about 1 point. Find a better move.
   *[other] In the game, { $color } played at the cross and lost about { $points } points. Find a better move.
}
kept-pass = In the game, { $color } passed here. Find a better move.
title-variation = Variation
variation-start = Try a move for { $color }.
variation-both = You play both colours here.
variation-best = Last move: the best.
variation-good = Last move: about as good as the best.
variation-loss = { $points ->
    [one] Last move: about 1 point lost.
   *[other] Last move: about { $points } points lost.
}

## Why a move was a mistake. $point is one of the stones.

reason-passed = There was still something to play for.
reason-atari = { $count ->
    [one] This left the stone at { $point } in atari.
   *[other] This left { $count } stones in atari, at { $point }.
}
reason-missed-capture = { $count ->
    [one] This missed the capture of the stone at { $point }.
   *[other] This missed the capture of { $count } stones, at { $point }.
}
reason-lost-group = { $count ->
    [one] The stone at { $point } could have been saved, and is now likely to die.
   *[other] { $count } stones could have been saved, and are now likely to die. One is at { $point }.
}
reason-spared-group = { $count ->
    [one] The opponent’s stone at { $point } could have been caught, and is now likely to live.
   *[other] { $count } of the opponent’s stones could have been caught, and are now likely to live. One is at { $point }.
}
reason-laddered = The stones at { $point } are caught in a ladder, so running only loses more.
reason-broken-ladder = The ladder against { $point } does not work: the opponent gets out.
reason-cut = This let the opponent cut at { $point }.
reason-race = The group at { $point } now loses the capturing race by one liberty.
reason-weak-group = This left the group at { $point } weak.
reason-missed-attack = This missed an attack on the opponent’s group at { $point }.
reason-small = This was a small move, while a big one was waiting at { $point }.
reason-doomed = This stone is likely to be captured.
reason-needless = This area was safe already, so the move gained little.
reason-forestalled = This left the key point to the opponent.
reason-ground = This gave up ground around { $point }.
reason-edge = A lone stone on the first line surrounds almost nothing.
reason-elsewhere = There was more at stake elsewhere.
reason-nearby = The right area, but not the best point.
reason-should-pass = There was nothing left to gain.

## For screen readers, in a point's label.

spoken-target = marked
spoken-hint = suggested
spoken-mistake = the mistake
spoken-number = move { $number } of the variation
spoken-likely = likely to count for { $color }

## Habits.

title-habits = Your habits
habits-none = No habit shows yet. Review a few of your own games, and the mistakes that come back will be named here.
habits-cost = In { $count } of { $total } games, for about { $points } points in all.
habits-keeping = Adding these positions to your daily problems: { $done } of { $total }…
habits-kept = These positions are kept, and come up in your daily problems.
habits-whose = Your latest ten reviewed games count: those against the computer, and those in which a player has your name.
habit-weak-group = A weak group left alone
cure-weak-group = Before you play elsewhere, ask whether each of your groups is safe.
habit-atari = Stones left in atari
cure-atari = After each of the opponent’s moves, count the liberties of the stones it touches.
habit-cut = A cut allowed
cure-cut = Look for your cutting points, and read what happens if the opponent plays there.
habit-ladder = A ladder misread
cure-ladder = Read a ladder to its end before you play it.
habit-race = A capturing race lost
cure-race = Count both sides’ liberties, and fill the outside ones first.
habit-missed-chance = A chance to attack missed
cure-missed-chance = Look for the opponent’s stones that lack liberties or eyes.
habit-small-move = A small move while a big one waits
cure-small-move = Look at the whole board before you answer.
habit-overplay = A stone that cannot live
cure-overplay = Ask how a stone will live or connect before you play it.
habit-early-pass = Passing too early
cure-early-pass = Check every border before you pass.
