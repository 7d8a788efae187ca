web-description = 和电脑或朋友下围棋。免费，无需账号，离线也能下。
web-loading = 正在摆放棋盘…
web-unsupported = Hoshi无法启动。首次访问需要联网，还需要较新的浏览器，并启用JavaScript和WebAssembly。

web-elsewhere-title = Hoshi已在另一个标签页中打开
web-elsewhere = 你的对局都还在。同一时间只能在一个标签页中下棋。
web-held = 你的对局都还在，但另一个标签页仍在使用。请关闭它后重试，或者不保存继续：那样在这里的操作都不会保存。
web-go-on-unkept = 不保存继续
web-play-here = 在这里下

web-link-copied = 链接已复制。
web-ready-offline = 现在离线也能下棋了。

status-downloading = 正在下载电脑的AI… { $percent }%
