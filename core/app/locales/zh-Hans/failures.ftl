failure-open-title = Hoshi无法打开已存对局
failure-open = 没有删除任何内容。请检查是否还有可用空间，以及文件夹是否可以写入。原因：{ $cause }。

failure-newer-title = 这些对局由较新版本的Hoshi保存
failure-newer = 对局没有任何改动。更新Hoshi后即可继续。

failure-full-title = 存储空间已满
failure-full = 刚才的操作无法保存，因此没有生效。请腾出一些空间后重试。

failure-disk-title = 无法读写磁盘
failure-disk = 刚才的操作无法保存，因此没有生效。可能是存储空间已满。原因：{ $cause }。

failure-damaged-title = 已存对局的文件损坏了
failure-damaged = 刚才的操作没有生效。请重新启动Hoshi，它会把损坏的文件另行保留，并新建一个。
failure-set-aside = Hoshi已新建对局列表。没有删除任何内容，损坏的文件保留为 { $file }

failure-stale-title = 这局棋已在另一个窗口中继续
failure-stale = 你刚才的操作没有生效。现在显示的是最新局面。

failure-missing-title = 这局棋已不存在
failure-missing = 它可能已在另一个窗口中被删除。

failure-unreadable-title = 有一局棋无法读取
failure-unreadable = 其他对局不受影响。详情：{ $cause }。

failure-record-title = 无法打开文件
failure-record = Hoshi可以读取SGF、GIB、NGF和UGF格式的棋谱。原因：{ $cause }。

failure-set = Hoshi可以读取SGF格式的习题。原因：{ $cause }。
failure-review-title = 这局棋无法复盘
failure-review = 只有1至{ $most }手的对局才能复盘。
failure-unfair = 这局棋还在线上进行，终局后才能复盘。
failure-unaided = 这局棋不使用辅助，结束后才能复盘。
failure-link-title = 无法打开链接
failure-link = 你可以在浏览器中输入它的网址。原因：{ $cause }。
failure-share-title = 无法分享这局棋
failure-share = 它仍然保存在这里。原因：{ $cause }。

failure-network-title = 无法使用该AI文件
failure-network-file = 一切保持原样。原因：{ $cause }。
failure-network-chosen = 下次打开之前，Hoshi会使用自带的文件。原因：{ $cause }。
failure-network-lost-title = 建议暂时较为粗略
failure-network-lost = 未能加载电脑的AI文件，提示、形势判断和复盘将不使用它。原因：{ $cause }。
failure-level-title = “{ $level }”暂时无法对局
failure-level = 此级别需要电脑的AI文件，但未能加载。你可以改与“{ $other }”继续，本局将计入该级别的战绩。原因：{ $cause }。
action-stand-in = 改与“{ $other }”下

failure-not-kept-title = 这里无法保存对局
failure-not-kept = 此浏览器没有给Hoshi提供存储空间。你可以下棋，但页面关闭后对局就会丢失。想留下某一局，可以用“分享”存为文件。原因：{ $cause }。

failure-setup-title = 无法按此设置开局

failure-bug-title = 出错了
failure-bug = 这是Hoshi自身的故障。对局已保存到显示的最后一手。原因：{ $cause }。
