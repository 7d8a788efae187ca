# What only a browser shows.

web-description = Play Go against the computer or a friend. Free, with no account, and offline too.
web-loading = Setting out the board…
web-unsupported = Hoshi could not start. It needs a connection for the first visit, and a recent browser with JavaScript and WebAssembly turned on.

web-elsewhere-title = Hoshi is open in another tab
web-elsewhere = Your games are safe. One tab plays at a time.
web-held = Your games are safe, but the other tab has not let go of them. Close it and try again, or go on without them: nothing that you do here is then kept.
web-go-on-unkept = Go on without them
web-play-here = Play here

web-absent-title = Not downloaded yet
web-absent = This part of Hoshi has not reached this device yet. Check your connection and try again.

web-link-copied = The link has been copied.
web-ready-offline = Ready to play offline.

status-downloading = Downloading the computer’s AI… { $percent }%

offer-heading = A stronger Max
offer-absent = Max plays better with a larger AI file. It is a download of { $size } MB, which stays on this device and works offline.
offer-download = Download ({ $size } MB)
offer-downloading = Downloading… { $percent }% of { $size } MB
offer-no-connection = The larger AI file could not be downloaded. Check your connection.
offer-wrong-sum = The larger AI file arrived damaged, and was not kept.
offer-no-room = The larger AI file could not be kept. It needs { $size } MB of free space.
offer-kept = The larger AI file for Max is on this device ({ $size } MB), and works offline.
offer-lost = The larger AI file could not be read, so Max plays with the usual one.
action-remove-large = Remove the download
network-default-ranks = Ranks and Auto use the AI file that came with Hoshi. You can choose another KataGo model of up to 48 MB; a larger one is stronger, but slower, and shifts the ranks.
