# What can go wrong. $cause is the technical reason, in English.

problem-open-title = Hoshi cannot open its saved games
problem-open = Nothing has been deleted. Check that there is free space and that the folder can be written to. The cause: { $cause }.

problem-newer-title = A newer version of Hoshi saved these games
problem-newer = They have not been touched. Update Hoshi to go on with them.

problem-full-title = The disk is full
problem-full = The last change could not be saved, so it was not made. Free some space and try again.

problem-disk-title = The disk could not be used
problem-disk = The last change could not be saved, so it was not made. The disk may be full. The cause: { $cause }.

problem-damaged-title = The saved games are damaged
problem-damaged = The last change was not made. Restart Hoshi: it will set the damaged file aside and begin a new one.
problem-set-aside = Hoshi has begun a new list. Nothing was deleted: the damaged file is kept as { $file }

problem-stale-title = The game went on in another window
problem-stale = Your last change was not made. This is the game as it stands now.

problem-missing-title = The game is no longer there
problem-missing = It may have been deleted in another window.

problem-unreadable-title = A game cannot be read
problem-unreadable = Your other games are not affected. In detail, { $cause }.

problem-record-title = The file cannot be opened
problem-record = Hoshi reads SGF, GIB, NGF and UGF records. The cause: { $cause }.

problem-share-title = The game cannot be shared
problem-share = It is still saved here. The cause: { $cause }.

problem-network-title = The network cannot be used
problem-network-file = Nothing has changed. The cause: { $cause }.
problem-network-lost = The computer plays on without it. The cause: { $cause }.

problem-not-kept-title = Games are not kept here
problem-not-kept = This browser gives Hoshi no storage. You can play, but your games go when the page closes. Share one to keep it as a file. The cause: { $cause }.

problem-setup-title = That game cannot be set up

problem-bug-title = Something went wrong
problem-bug = This is a fault in Hoshi. Your game is saved up to the last move shown. The cause: { $cause }.
