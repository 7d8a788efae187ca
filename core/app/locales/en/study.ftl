# The study board. The labels of tabs and keys stand under a picture, so they must be very short.

title-study = Study board
title-details = Game details
title-comment = Comment
action-menu = More
action-done = Done

new-purpose = Purpose
purpose-free = Free board
purpose-record = Record a game
purpose-free-note = Set up any position, try variations, and ask the engine. The board is saved with your games from its first stone.
purpose-record-note = Write down a game that is played on a real board. The engine is locked until you enter the result.
purpose-start = Open the board

tab-read = Read
tab-tree = Tree
tab-edit = Edit
tab-ask = Ask

## Reading.

note-autoplay = Autoplay
note-next-comment = Next comment
note-next-fork = Next fork
note-variations = { $count } variations begin here.
note-captures = Captures: Black { $black }, White { $white }
note-tesuji = Tesuji
note-bad = Bad move
note-doubtful = Doubtful move
note-interesting = Interesting move
note-good-for-black = Good for Black
note-good-for-white = Good for White
note-even = Even position
note-unclear = Unclear position

guess-ask = Guess { $color }’s move.
guess-right = Right!
guess-near = Close, but not that point.
guess-far = It was played elsewhere.
guess-shown = This was the move.
guess-over = That was the last.
guess-score = Right at the first try: { $right } of { $total }

## Editing.

tool-play = Play
tool-set-up = Set up
tool-mark = Mark
tool-correct = Correct
tool-undo = Undo
tool-redo = Redo
tool-comment = Comment
tool-details = Details
tool-promote = Make main
tool-erase = Erase
tool-turn = To play
tool-triangle = Triangle
tool-square = Square
tool-circle = Circle
tool-cross = Cross
tool-label = Label
tool-arrow = Arrow
tool-find = Find
tool-replace = Replace
tool-insert = Insert
tool-remove = Remove

editing-stones = Tap to add or remove a stone.
editing-erase = Tap a stone to remove it.
editing-mark = Tap to add or remove the mark.
editing-label = Tap to label; tap a label to change it.
editing-arrow = Tap where the arrow begins.
editing-arrow-end = Tap where it ends.
editing-find = Tap a stone to go to its move.
editing-replace = Play the right move. The rest stay.
editing-insert = Play { $color }’s missing move.
editing-illegal-title = Later moves are now illegal
editing-illegal = They are kept. Correct them too, or undo.
failure-edit-title = That edit cannot be made
failure-edit = Nothing has changed. The cause: { $cause }.

details-result = Result
details-result-example = Such as B+3.5
details-resignation = Won by resignation
details-black-rank = Black’s rank
details-white-rank = White’s rank
details-date = Date
details-event = Event
details-round = Round
details-place = Place
details-title = Title

## Asking. $win is a whole percentage, and $lead a number of points with its sign.

engine-moves = Moves
engine-ownership = Territory
engine-count = Count
engine-too-early = Too many borders are open for a count. Territory gives an estimate.
engine-life = Life
engine-deeper = Deeper
engine-keep-line = Keep line
engine-percent = { $win }%
engine-standing = { $color }: { $win }% to win, { $lead } points
engine-thinking = Thinking… Visits: { $count }
engine-done = Done. Visits: { $count }
engine-win = Win rate
engine-lead = Lead
engine-visits = Visits
engine-enter-result = Enter the result

locked-recording = The engine is locked until the result is entered.
locked-unaided = This game is played without help.
locked-live = This game is still being played online, so the engine is locked.

fate-choose = Tap a group to ask whether it lives.
fate-first = { $color } first: { $result }
fate-first-at = { $color } first, at { $point }: { $result }
fate-lives = it lives
fate-dies = it dies
fate-ko = ko
fate-likely-lives = it probably lives
fate-likely-dies = it probably dies
fate-unclear = unclear
fate-unconditional = Proved: the marked stones can never be captured.
fate-proof = Proved, if the wall around it is safe. Seki counts as life.
fate-opinion = The engine’s opinion, not a proof.

## The menu.

menu-guess = Guess the moves
menu-play-on = Play on from here
menu-play-on-note = The game goes on from the position on the study board. It does not count in your statistics.
menu-share-record = Share as SGF
menu-share-diagram = Share a numbered diagram
menu-copy = Copy SGF
menu-copied-title = Copied
menu-copied = The record is on the clipboard, as SGF.
menu-paste = Paste SGF
menu-original = The original, before any edit
menu-original-note = Your edited version stays in the saved games. If you edit this one, it is saved as a copy.
diagram-moves = Moves { $first }–{ $last }

## For screen readers.

spoken-tree = Game tree
spoken-node-move = Move { $number }: { $color } { $point }
spoken-node-start = Start
spoken-node-setup = Position set up
spoken-node-note = Note
spoken-node-variation = variation { $number } of { $total }
spoken-node-comment = with a comment
spoken-label = label { $text }
spoken-arrow = line to { $point }
spoken-branch = a variation begins here
spoken-candidate = { $win }% to win, { $lead } points
