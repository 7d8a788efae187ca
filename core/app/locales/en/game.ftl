# The screens with a board.

join-facts = { " · " }
join-items = { ", " }
join-sentences = { " " }

color-black = Black
color-white = White
board-size = { $width }×{ $height }

player-you = You
player-computer = Computer ({ $level })
player-pairing = { $black } vs { $white }
player-to-move = To play
player-komi = komi { $komi }
terms-handicap = handicap { $count }
terms-rules = { $rules } rules
player-captures = { $count ->
    [one] 1 capture
   *[other] { $count } captures
}

title-move = Move { $number }
title-scoring = Scoring
title-finished = Game over
title-replay = Move { $number } of { $total }

action-pass = Pass
action-undo = Undo
action-redo = Redo
action-reset-marks = Bring back the proposed marks
action-resign = Resign
action-resume = Resume play
action-accept = Accept score
action-retry = Try again
action-play-again = Play again
action-replay = Replay
action-share = Share
action-previous = Previous
action-next = Next

## The status has two short lines.

status-your-turn = Your turn.
status-to-play = { $name } to play.
status-thinking = The computer is thinking…
status-tap-again = Tap again to play { $point }.
status-lift = Lift your finger to play { $point }.
status-tap-again-here = Tap again to place the stone.
status-lift-here = Lift your finger to place the stone.
status-place-stones = { $count ->
    [one] Black places 1 more handicap stone.
   *[other] Black places { $count } handicap stones.
}
status-capture-go = The first capture wins.
status-passed = { $color } passed.
status-pass-to-end = Pass too if nothing is left.
status-resumed = Play goes on.
status-stalled = The computer has stopped.
status-finding-dead = Looking for dead stones…
status-lead = { $color } leads by { $points }.
status-lead-named = { $name } as { $color } leads by { $points }.
status-lead-you = You lead by { $points }.
status-lead-computer = The computer leads by { $points }.
status-level = The score is level.
status-mark-dead = Tap a group to mark it dead or alive.
status-all-alive = These rules count every stone as alive.
status-open-borders = Borders marked × are still open.
status-after-win = Well played!
status-after-loss = A review shows where it turned.
status-after-auto = Auto now plays at about { $rank }.
status-after-game = Thank you for the game.

dispute-title = The computer disagrees
dispute-text = It does not accept these marks, so play goes on. Capture the stones that you take for dead, or pass again.

refusal-occupied = There is a stone there already.
refusal-suicide = Suicide: that stone would have no liberty.
refusal-ko = Ko: play elsewhere before you take back.
refusal-superko = That would repeat an earlier position.
refusal-not-your-turn = It is the computer’s turn.

ask-resign-title = Resign the game?
ask-resign-computer = The computer wins this game.
ask-resign-person = { $loser } gives up, and { $winner } wins.

## $who is "person" or "computer" in a game between the two, and otherwise "named".

result-draw = The game is a draw
result-resignation = { $who ->
    [person] You won by resignation
    [computer] The computer won by resignation
   *[named] { $name } won by resignation
}
result-void = The game was called off
result-time = { $who ->
    [person] You won on time
   *[named] { $name } won on time
}
result-time-lost = Your time ran out
result-capture = { $name } captured first, and won
result-forfeit = { $who ->
    [person] You won: the opponent left
   *[named] { $name } won: the opponent left
}
result-margin = { $who ->
    [person] You won
    [computer] The computer won
   *[named] { $name } won
} by { $points ->
    [1] 1 point
   *[other] { $points } points
}

## The count.

table-chinese = { $decides ->
    [yes] Chinese count (decides this game)
   *[no] Chinese count
}
table-japanese = { $decides ->
    [yes] Japanese count (decides this game)
   *[no] Japanese count
}
table-stones = Stones
table-prisoners = Prisoners
table-pass-stones = Pass stones
table-area = Area
table-komi = Komi
table-handicap = Handicap
table-total = Total
table-ahead = Ahead by
table-nothing = –

shape-heading = Shapes
shape-alive = alive
shape-unconditionally-alive = unconditionally alive
shape-dead = dead
shape-seki = in seki
shape-line = { $color }, { $status }: { $count ->
    [one] 1 stone
   *[other] { $count } stones
} ({ $points })
shape-open-borders = { $count ->
    [one] One point counts
   *[other] { $count } points count
} for nobody, because a border is not closed. Resume play to close it, or mark the dead stones inside.

replay-slider = Move
replay-result = Result: { $result }
replay-warnings = Repairs made to this record

## For screen readers. A point's label is its name followed by a list of these.

spoken-board = Go board, { $size }
spoken-black = black
spoken-white = white
spoken-empty = empty
spoken-liberties = { $count ->
    [one] in atari
   *[other] { $count } liberties
}
spoken-last-move = last move
spoken-ko = ko
spoken-ghost = chosen
spoken-open-border = open border
spoken-owner = counts for { $color }

spoken-move = { $count ->
    [0] { $color } played { $point }.
    [one] { $color } played { $point } and captured 1 stone.
   *[other] { $color } played { $point } and captured { $count } stones.
}
spoken-suicide = { $color } played { $point } and gave up { $count } stones.
spoken-undone = Move taken back.
spoken-now-dead = The group at { $point } is marked dead.
spoken-now-alive = The group at { $point } is marked alive.
