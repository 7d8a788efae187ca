web-description = 和电脑或朋友下围棋。免费，无需账号，离线也能下。
web-loading = 正在摆放棋盘…
web-unsupported = Hoshi无法启动。首次访问需要联网，还需要较新的浏览器，并启用JavaScript和WebAssembly。

web-elsewhere-title = Hoshi已在另一个标签页中打开
web-elsewhere = 你的对局都还在。同一时间只能在一个标签页中下棋。
web-held = 你的对局都还在，但另一个标签页仍在使用。请关闭它后重试，或者不保存继续：那样在这里的操作都不会保存。
web-go-on-unkept = 不保存继续
web-play-here = 在这里下

web-absent-title = 尚未下载
web-absent = Hoshi 的这一部分还不在此设备上。请检查网络连接后重试。

web-link-copied = 链接已复制。
web-ready-offline = 现在离线也能下棋了。

status-downloading = 正在下载电脑的AI… { $percent }%

offer-heading = 让“最强”更强
offer-absent = 使用更大的AI文件，“最强”会下得更好。需下载{ $size } MB，文件保存在本设备上，离线也能使用。
offer-download = 下载（{ $size } MB）
offer-downloading = 正在下载… { $percent }%，共{ $size } MB
offer-no-connection = 无法下载大AI文件。请检查网络连接。
offer-wrong-sum = 下载的大AI文件已损坏，没有保存。
offer-no-room = 无法保存大AI文件。需要{ $size } MB可用空间。
offer-kept = “最强”的大AI文件（{ $size } MB）已在本设备上，离线也能使用。
offer-lost = 无法读取大AI文件，“最强”改用自带的文件。
action-remove-large = 删除下载的文件
network-default-ranks = “段级位”和“自动”使用Hoshi自带的AI文件。你也可以另选一个不超过48 MB的KataGoAI文件；较大的棋力更强，但速度更慢，段级位也会有偏差。
