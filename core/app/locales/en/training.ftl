# Problems, the daily set and the rating.

## The daily set and the rating. $rank is such as "12 kyu", and $change is in ranks.

title-daily = Today’s problems
drill-count = { $count ->
    [one] 1 problem
   *[other] { $count } problems
}
drill-daily-progress = { $done } of { $total } done
drill-daily-open = Chosen for your level
drill-daily-done = Done for today!
drill-tomorrow = There will be a new set tomorrow.
drill-more = More problems
drill-rating = Your level: { $rank }
drill-rating-up = Your level: { $rank } (up { $change })
drill-rating-down = Your level: { $rank } (down { $change })
# Two days at least.
drill-streak = Your streak: { $days } days

## The list of sets.

title-problems = Problems
drill-grade-first = First steps
drill-grade-kyu = { $weakest } to { $strongest } kyu
drill-grade-top = Single-digit kyu
drill-solved-count = { $done } of { $total } solved
drill-due = Try these again
drill-due-count = { $count ->
    [one] 1 problem that you missed
   *[other] { $count } problems that you missed
}
drill-sets-heading = Your own problems
drill-personal = From your games
drill-sets-note = Open an SGF file of problems, or keep a mistake from a review.
ask-delete-set-title = Delete these problems?
ask-delete-set = Your progress in them is deleted too.
drill-life-heading = Life and death, step by step
drill-kinds-heading = By kind
drill-share = { $done } of { $total }
kind-capture = Capture
kind-escape = Escape
kind-ladder = Ladders
kind-net = Nets
kind-snapback = Snapback
kind-connect = Connect
kind-cut = Cut
kind-race = Capturing races
kind-live = Live
kind-kill = Kill
kind-ko = Ko
kind-seki = Seki
kind-endgame = Endgame
kind-whole-board = Whole board
# The cause in "failure-set".
drill-no-problem = it has no problem: each needs stones that are set up before the first move
drill-too-many = it has more than { $most } problems

## The grid of one set.

drill-grid = All problems of the set
drill-band = Level
drill-band-top = From { $rank }
drill-legend = ✓ solved · ✗ missed
drill-cell = { $number }
drill-cell-solved = { $number } ✓
drill-cell-missed = { $number } ✗
drill-end = That was the last problem.
drill-set-name = Name of the set

## A problem. The student may have either colour.

drill-title = Problem { $number } of { $total }
drill-student = You are { $color }.
drill-live = Save the marked stones without a ko. Seki counts as life.
drill-kill = Kill the marked stones without a ko.
drill-capture = Capture the marked stones.
drill-escape = Save the marked stones.
drill-race = Win the capturing race against the marked stones.
drill-get-ko = The best you can get is a ko for the life of the marked stones. Find it.
drill-best = Find the best move.
drill-solved = Solved!
drill-failed = That does not work.
drill-ko = That leads only to a ko.
drill-play-on = Play on to see why, or start over.
drill-returns = You will be given this problem again later.
drill-alive = Solved! { $color } lives.
drill-dead = Solved! { $color } is dead.
drill-test = If you are not convinced, try a move for { $color }.
drill-was-ladder = The key was a ladder.
drill-was-net = The key was a net.
drill-was-snapback = The key was a snapback.
drill-was-seki = The key was a seki.
drill-was-connection = The key was to connect.
drill-was-cut = The key was to cut.

## A problem from a file.

drill-explore = The file gives no solution, so you play both colours.
drill-unlisted = That move is not in the solution.
drill-solution = Show all variations
drill-line-right = Part of a solution
drill-line-other = Not part of a solution
drill-no-verdict = The file does not say which line is right, so its first is taken as the solution.
drill-contradiction = The file calls one move both right and wrong, so a verdict may be mistaken.
drill-left-out = A line of the file is cut short, where a colour moves twice or stones are set up.
