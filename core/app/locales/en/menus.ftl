# The screens made of lists and forms.

title-home = Hoshi
title-new-game = New game
title-saved-games = Saved games
title-statistics = Statistics
title-settings = Settings
title-help = Help

action-back = Back
action-ok = OK
action-cancel = Cancel
action-continue = Continue
action-start = Start game
action-less = Decrease { $what }
action-more = Increase { $what }
action-delete = Delete
action-show-more = Show older games
action-open-record = Open a record

home-picture = A small Go board with a few stones
home-computer = Play the computer
home-people = Two players
home-people-note = On this screen
home-online-note = Active games: { $count }

welcome-heading = Welcome! How well do you know Go?
welcome-beginner = I’m new to Go
welcome-knows-rules = I know the rules
welcome-has-rank = I have a rank
welcome-rank-heading = Which is nearest to yours?
welcome-skip = Skip

new-players = Opponent
lineup-computer = Computer
lineup-friend = Friend
lineup-watch = Just watch
new-level = Level
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-max = Max
level-by-rank = Rank
level-auto = Auto
level-kyu = { $number } kyu
level-dan = { $number } dan
level-rank-note = Ranks are approximate.
level-like-rank = About { $rank } on this board.
level-suits-30k = For your very first games.
level-suits-25k = For those who have played a handful of games.
level-suits-21k = For those who know the rules and can capture a stone.
level-suits-18k = For those with a few dozen games behind them.
level-suits-15k = For those who can make two eyes and finish a game.
level-suits-12k = For regular players who read ladders and nets.
level-suits-9k = For club players.
level-suits-6k = For seasoned club players.
level-suits-3k = For tournament players on the way to dan.
level-suits-1d = For dan players.
level-suits-3d = For strong dan players.
level-suits-max = The best that this device can play. Take a handicap, and learn from it.
level-auto-note = It now plays at about { $rank }. It gets stronger when you win, and weaker when you lose.
level-no-network = Ranks, Auto and Max need an AI file, and none is installed. You can choose one in the settings.
new-rank = Strength
new-around = Around
new-size = Board
new-other-size = Other
new-width = Width
new-height = Height
new-color = Your colour
color-random = Random
new-terms = Handicap and rules
new-handicap = Handicap
new-handicap-stones = { $count ->
    [0] None
   *[other] { $count } stones
}
new-komi = Komi
new-rules = Rules
rules-chinese = Chinese
rules-japanese = Japanese
rules-korean = Korean
rules-aga = AGA
rules-new-zealand = New Zealand
rules-tromp-taylor = Tromp-Taylor
new-names = Names
new-own-name = Your name
new-black-name = Black’s name
new-white-name = White’s name
new-capture-go = Capture-go
new-free-handicap = Free placement
new-free-note = Black chooses where the handicap stones go
new-hints = Hints and estimates
new-hints-note = Turn them off for a serious game

rivals-heading = Between friends
rivals-record = { $first } { $won } – { $lost } { $second }
rivals-play = Tap to play again
rivals-someone-else = Other
rivals-suggestion = { $count ->
    [0] Suggested: an even game, with { $name } as Black.
   *[other] Suggested: { $name } takes Black and { $count } stones.
}
rivals-rule = It moves by a stone after two wins in a row on one board size.
action-use-suggestion = Use the suggestion
action-forget = Forget
ask-forget-rivals-title = Forget this record?

saved-none = Your games will gather here. Each is saved move by move, so you can stop whenever you like.
saved-in-progress = In progress
saved-helped = with hints or undo
saved-unreadable = The other games are not affected.
saved-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
saved-minutes-ago = { $count ->
    [0] just now
    [one] a minute ago
   *[other] { $count } minutes ago
}
saved-hours-ago = { $count ->
    [one] an hour ago
   *[other] { $count } hours ago
}
saved-days-ago = { $count ->
    [one] a day ago
   *[other] { $count } days ago
}
ask-delete-title = Delete this game?
ask-delete = It cannot be brought back. Your statistics stay as they are.

statistics-computer = Against the computer
statistics-people = Two players on this screen
statistics-won = Won
statistics-lost = Lost
statistics-drawn = Drawn
statistics-helped-heading = Of those, won with hints or undo
statistics-result = Result
statistics-games = Games
statistics-black-won = Black won
statistics-white-won = White won
statistics-note = A game counts once, when it ends. Records that you open and games that you only watch do not count.

setting-board-heading = Board
setting-play-heading = Playing
setting-sound-heading = Sound and touch
setting-display-heading = Theme and language
setting-style-wood = Wood
setting-style-celadon = Celadon
setting-style-contrast = High contrast
setting-numbers = Move numbers
setting-numbers-note = On the stones, in games, replays and reviews
setting-language = Language
setting-theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
setting-coordinates = Coordinates
setting-coordinates-note = Letters and numbers around the board
setting-confirm-taps = Confirm moves
setting-confirm-note = The first tap aims, and the second places the stone
setting-face-to-face = Face to face
setting-face-note = With two players, turn White’s panel towards the far side
setting-atari = Atari warning
setting-atari-note = Mark your stones when they have one liberty left
setting-borders = Border warning
setting-borders-note = Ask before you pass with a border open
setting-sound = Sound
setting-sound-note = The click of a stone on the board
setting-haptics = Vibration
setting-haptics-note = A light pulse as you aim and play
network-heading = The computer’s AI
network-default = Ranks, Auto and Max use the AI file that came with Hoshi. You can choose another KataGo model of up to 48 MB; a larger one is stronger, but slower, and shifts the ranks.
network-chosen = Ranks, Auto and Max use the AI file “{ $name }”.
network-none = No AI file is installed, so only Easy, Normal and Hard can play. You can choose a KataGo model of up to 48 MB.
network-licence = The AI file that came with Hoshi is KataGo’s, under this licence
action-choose-network = Choose an AI file
action-forget-network = Remove this AI file
action-measure-speed = Test the speed
speed-measuring = Measuring…
speed-measured = Positions that Max reads in a second on 19×19: { $count }
speed-meaning = The more it reads, the stronger it plays.
speed-reduced = This device is hot or saving power. Meanwhile Hard, Max and hints think less, and reviews take longer.
title-about = About Hoshi
title-licences = Licences
setting-free = Hoshi is free software, under the MIT licence. It has no advertising and no tracker.
setting-no-licences = The list of licences is not on this device.
setting-failure-heading = The last failure
setting-no-failure = None has been noted.
setting-failure-note = This is all of the report. It goes nowhere unless you share it.
action-share-failure = Share the report
setting-about = Hoshi { $version }. Offline games stay on this device.
