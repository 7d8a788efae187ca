# What only a browser shows.

web-description = Play Go against the computer or a friend. Free, with no account, and offline too.
web-loading = Setting out the board…
web-unsupported = Hoshi could not start. It needs a connection for the first visit, and a recent browser with JavaScript and WebAssembly turned on.

web-elsewhere-title = Hoshi is open in another tab
web-elsewhere = Your games are safe. One tab plays at a time.
web-held = Your games are safe, but the other tab has not let go of them. Close it and try again, or go on without them: nothing that you do here is then kept.
web-go-on-unkept = Go on without them
web-play-here = Play here

web-link-copied = The link has been copied.
web-ready-offline = Ready to play offline.

status-downloading = Downloading the computer’s AI… { $percent }%
