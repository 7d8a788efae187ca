# What can go wrong. $cause is the technical reason, in English.

failure-open-title = Hoshi cannot open its saved games
failure-open = Nothing has been deleted. Check that there is free space and that the folder can be written to. The cause: { $cause }.

failure-newer-title = A newer version of Hoshi saved these games
failure-newer = They have not been touched. Update Hoshi to go on with them.

failure-full-title = The disk is full
failure-full = The last change could not be saved, so it was not made. Free some space and try again.

failure-disk-title = The disk could not be used
failure-disk = The last change could not be saved, so it was not made. The disk may be full. The cause: { $cause }.

failure-damaged-title = The saved games are damaged
failure-damaged = The last change was not made. Restart Hoshi: it will set the damaged file aside and begin a new one.
failure-set-aside = Hoshi has begun a new list. Nothing was deleted: the damaged file is kept as { $file }

failure-stale-title = The game went on in another window
failure-stale = Your last change was not made. This is the game as it stands now.

failure-missing-title = The game is no longer there
failure-missing = It may have been deleted in another window.

failure-unreadable-title = A game cannot be read
failure-unreadable = Your other games are not affected. In detail, { $cause }.

failure-record-title = The file cannot be opened
failure-record = Hoshi reads SGF, GIB, NGF and UGF records. The cause: { $cause }.

failure-set = Hoshi reads problems in SGF. The cause: { $cause }.
failure-review-title = The game cannot be reviewed
failure-review = A review takes a game of 1 to { $most } moves.
failure-unfair = This game is still being played online. It can be reviewed when it is over.
failure-unaided = This game is played without help. It can be reviewed when it is over.
failure-link-title = The link cannot be opened
failure-link = You can type its address into a browser. The cause: { $cause }.
failure-share-title = The game cannot be shared
failure-share = It is still saved here. The cause: { $cause }.

failure-network-title = The AI file cannot be used
failure-network-file = Nothing has changed. The cause: { $cause }.
failure-network-chosen = Hoshi uses its own until it is next opened. The cause: { $cause }.
failure-network-lost-title = The advice is rougher for now
failure-network-lost = The computer’s AI file could not be loaded, so hints, estimates and reviews go without it. The cause: { $cause }.
failure-level-title = { $level } cannot play just now
failure-level = This level needs the computer’s AI file, which could not be loaded. You can play on against { $other }, and the game then counts under that level. The cause: { $cause }.
action-stand-in = Play { $other }

failure-not-kept-title = Games are not kept here
failure-not-kept = This browser gives Hoshi no storage. You can play, but your games go when the page closes. Share one to keep it as a file. The cause: { $cause }.

failure-setup-title = That game cannot be set up

failure-bug-title = Something went wrong
failure-bug = This is a fault in Hoshi. Your game is saved up to the last move shown. The cause: { $cause }.
