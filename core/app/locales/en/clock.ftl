# Game clocks, and the clock for a real board.

title-clock = Game clock
new-pace = Pace
time-absolute = Absolute
time-fischer = Fischer
time-canadian = Canadian
time-quick = Quick
time-club = Club
time-long = Long
time-custom = Custom
time-main = Main time
time-increment = Added each move
time-period = Period
time-periods = Periods
time-stones = Moves a period
time-minutes = { $count } min
time-seconds = { $count } s
time-absolute-terms = { $main } each, and no more
time-fischer-terms = { $main } + { $extra } a move
time-byo-yomi-terms = { $main }, then { $count } × { $extra }
time-canadian-terms = { $main }, then { $extra } for { $count ->
    [one] each move
   *[other] every { $count } moves
}
time-in-stones = { $large }:{ $small } /{ $count }
time-periods-left = { $count ->
    [one] Last period
   *[other] { $count } periods left
}
time-stones-due = { $count ->
    [one] 1 move to make
   *[other] { $count } moves to make
}

action-pause = Pause
action-unpause = Play on
status-paused = The clock is paused.
status-clock-waits = The clock starts once both have moved.

board-clock-note = For a game on a real board. Lay the phone between you, and tap your half after each move.
action-set-clock = Set the clock
board-clock-start = Tap to start the other side
board-clock-press = Tap after your move
board-clock-paused = Paused
board-clock-lost = Out of time
board-clock-won = Won on time
action-reset = Reset
ask-reset-clock-title = Reset the clock?
