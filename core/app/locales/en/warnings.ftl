## Repairs and guesses made in reading a record

warning-charset-guessed = The file names no character set. It was read as { $charset }.
warning-charset-wrong = The text is not in the character set “{ $text }” that the file names. It was read as { $charset }.
warning-text-damaged = Some characters are not valid { $charset }, and were replaced.
warning-escaped-bytes = Some characters had been split by a backslash, and were joined again.
warning-text-before = Text before the game was skipped.
warning-text-after = Text after the game was skipped.
warning-collection = The file holds { $count } games. This is the first.
warning-cut-short = The record stops before its end. The file may be cut short.
warning-semicolon = A missing “;” was supplied.
warning-bracket = A “]” inside the property { $text } was read as text.
warning-property = The property { $text } was read as { $name }.
warning-komi = The komi “{ $text }” was read as { $komi }.
warning-komi-unreadable = The komi “{ $text }” is not a number, so none is counted.
warning-komi-extra = The extra points in the file (DUM:{ $text }) are not counted in the komi.
warning-komi-none = The record gives no komi, so none is counted.
warning-rules-unknown = The rules “{ $text }” are unknown. { $rules } rules are used.
warning-rules-nearest = The rules “{ $text }” were read as { $rules } rules, which are the nearest.
warning-rules-guessed = The record names no rules. Its source or its komi suggests { $rules } rules.
warning-handicap-placed = The { $count } handicap stones were missing, and were put on the star points.
warning-handicap-inferred = Black’s first { $count } stones were taken as a handicap.
warning-handicap-ignored = The handicap “{ $text }” does not fit the game, and was ignored.
warning-illegal = Move { $number }, { $color } { $text }, is illegal ({ $why }), but was played.
warning-why-off-board = off the board
warning-why-occupied = the point is taken
warning-why-suicide = suicide
warning-why-ko = a ko is retaken at once
warning-why-superko = it repeats a position
warning-move-off-board = Move { $number }, “{ $text }”, is not on the board, and was read as a pass.
warning-stone-off-board = The setup stone “{ $text }” is not on the board, and was skipped.
warning-capitals = Coordinates in capital letters were read as small letters.
warning-more = There are more repairs, which are not listed.

## Why a file cannot be read. Each is the cause in failure-record.

unreadable-at = { $cause } (line { $line }, column { $column })
unreadable-empty = the file is empty
unreadable-no-record = this is not a game record
unreadable-format = this is a { $text } file, not a game record
unreadable-too-large = the file is larger than the limit of { $most } MB
unreadable-too-many = the file has more games than the limit of { $most }
unreadable-too-long = the record has too many moves, variations or setup stones
unreadable-cut-short = the file seems to be cut short
unreadable-not-go = this is a record of another game than Go
unreadable-size = “{ $text }” is not a board size
unreadable-board = a { $text } board is not supported, and the largest has { $most } lines
unreadable-unexpected = “{ $text }” is out of place
unreadable-no-value = the property { $text } has no value
unreadable-move = “{ $text }” is not a move
unreadable-encrypted = the moves are encrypted
