library-manage = More
library-manage-title = Manage games
library-import = Import files
library-import-note = Many records at once, collections and ZIP files
library-paste = Paste a record
library-paste-note = SGF text that you have copied
library-paste-title = There is no game to paste
library-paste-empty = The clipboard is empty, or Hoshi may not read it. Copy a game’s SGF text, and try again.
library-paste-other = The text that you copied is not a game record. SGF text begins with “(;”.
library-select-games = Select games
library-select-note = Share, tag or delete several
library-back-up = Back up everything
library-back-up-note = One file with your games, progress and settings
library-open-backup = Restore a backup
library-open-backup-note = It is added to what is here

library-find-title = Find games
library-find = Player, event or year
library-sort = Sort by
library-recent = Recent
library-date = Date
library-player = Player
library-filter = Tag
library-any-tag = All
library-found = { $count ->
    [0] No game found
    [one] { $count } game
   *[other] { $count } games
}
library-indexing = Older games are still being read…
library-show-more = Show more games
library-select = Select
library-select-all = Select all
library-selected = { $count } selected
library-done = Done
library-ask-delete-title = Delete the selected games?
library-ask-delete = You can undo this until you leave the page.
library-deleted = { $count ->
    [one] { $count } game deleted
   *[other] { $count } games deleted
}
library-undo = Undo delete
library-tag = Tag
library-tags-title = Tags
library-new-tag = New tag
library-add-tag = Add
library-progress = { $done } of { $total }
library-share-limit-title = These games cannot be shared at once
library-share-limit = One file holds up to { $most } games and { $size } MB. Select fewer, or make a backup.

library-import-title = Import
library-reading = Reading…
library-reading-files = Reading file { $done } of { $total }…
library-stopped = Stopped. Open the same files again to go on.
library-added = { $count ->
    [0] No game was added.
    [one] { $count } game was added.
   *[other] { $count } games were added.
}
library-updated = { $count ->
    [one] { $count } game was brought up to date.
   *[other] { $count } games were brought up to date.
}
library-doubles = { $count ->
    [one] { $count } game was here already.
   *[other] { $count } games were here already.
}
library-sets = { $count ->
    [one] { $count } set of problems is now under Problems.
   *[other] { $count } sets of problems are now under Problems.
}
library-unrelated = { $count ->
    [one] { $count } other file is not a record.
   *[other] { $count } other files are not records.
}
library-failed = Not opened ({ $count })
library-game-number = Game { $number }
library-share-all = Share all
library-unreadable = It cannot be read: { $cause }.
library-too-large = This is larger than the { $size } MB that Hoshi opens at once.
library-zip-limit = A ZIP file may hold up to { $most } files, of { $size } MB in all. This one holds more.
library-zip-damaged = The ZIP file is damaged or cut short.
library-zip-locked = It is locked with a password, or packed in an unusual way. Unpack it first.
library-zip-nested = A ZIP file inside another is not opened. Unpack the outer one first.

library-backup-title = Backup
library-backing-up = Backing up game { $done } of { $total }…
library-backup-ready = { $count ->
    [one] The backup is ready, with { $count } game. Save it somewhere other than this device.
   *[other] The backup is ready, with { $count } games. Save it somewhere other than this device.
}
library-backup-part = Your games do not fit in one file of { $size } MB. Save part { $number }, and then go on to the next.
library-backup-contents = It holds your games, studies, reviews, problem sets, progress, win counts and settings, but not your login. To restore it, open it in Hoshi on any device. The games inside are SGF files that other programs can read.
library-left-out = { $count ->
    [one] { $count } game cannot be read, and is left out.
   *[other] { $count } games cannot be read, and are left out.
}
library-save = Save the file
library-next-part = Next part
library-backup-failed-title = The backup cannot be made
library-backup-limit = One game, or your problem sets, would take more than the limit of { $size } MB.
library-ask-restore = { $count ->
    [one] This is a backup with { $count } game. Restoring adds its games, progress and win counts to yours. Nothing is deleted.
   *[other] This is a backup with { $count } games. Restoring adds its games, progress and win counts to yours. Nothing is deleted.
}
library-restore = Restore
library-restored = The backup is restored.
library-backup-newer = A newer version of Hoshi made this backup. Update Hoshi to restore it.
library-backup-damaged = The backup is damaged: { $cause }.
