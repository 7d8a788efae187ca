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
reason-doomed = This stone is likely to be captured.
reason-needless = This area was safe already, so the move gained little.
reason-forestalled = This left the key area to the opponent, who can now play { $point }.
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
