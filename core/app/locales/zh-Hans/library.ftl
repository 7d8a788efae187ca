library-manage = 更多
library-manage-title = 管理对局
library-import = 导入文件
library-import-note = 多个棋谱、棋谱集和ZIP文件
library-paste = 粘贴棋谱
library-paste-note = 已复制的SGF文本
library-paste-title = 没有可粘贴的棋谱
library-paste-empty = 剪贴板是空的，或Hoshi无权读取。请复制棋谱的SGF文本后重试。
library-paste-other = 复制的文本不是棋谱。SGF文本以“(;”开头。
library-select-games = 选择对局
library-select-note = 批量分享、加标签或删除
library-back-up = 备份全部
library-back-up-note = 把对局、学习进度和设置存为一个文件
library-open-backup = 恢复备份
library-open-backup-note = 与现有内容合并

library-find-title = 查找对局
library-find = 棋手、赛事或年份
library-sort = 排序
library-recent = 最近
library-date = 日期
library-player = 棋手
library-filter = 标签
library-any-tag = 全部
library-found = { $count ->
    [0] 没有找到对局
   *[other] { $count }局
}
library-indexing = 正在读取较早的对局…
library-show-more = 显示更多对局
library-select = 选择
library-select-all = 全选
library-selected = 已选{ $count }局
library-done = 完成
library-ask-delete-title = 删除所选的棋局？
library-ask-delete = 离开此页面之前可以撤销。
library-deleted = 已删除{ $count }局
library-undo = 撤销删除
library-tag = 标签
library-tags-title = 标签
library-new-tag = 新标签
library-add-tag = 添加
library-progress = { $done } / { $total }
library-share-limit-title = 无法一次分享这些对局
library-share-limit = 一个文件最多容纳{ $most }局、{ $size } MB。请少选一些，或改用备份。

library-import-title = 导入
library-reading = 正在读取…
library-reading-files = 正在读取文件（{ $done } / { $total }）…
library-stopped = 已停止。再次打开同样的文件即可继续。
library-added = { $count ->
    [0] 没有添加对局。
   *[other] 已添加{ $count }局。
}
library-updated = 已更新{ $count }局。
library-doubles = { $count }局已经存在。
library-sets = { $count }套习题已加入“习题”。
library-unrelated = 另有{ $count }个文件不是棋谱。
library-failed = 未能打开（{ $count }）
library-game-number = 第{ $number }局
library-share-all = 全部分享
library-unreadable = 无法读取：{ $cause }。
library-too-large = 超过了一次可打开的{ $size } MB。
library-zip-limit = 超过了ZIP文件的上限（{ $most }个文件，共{ $size } MB）。
library-zip-damaged = ZIP文件已损坏或不完整。
library-zip-locked = 文件有密码，或压缩方式特殊。请先解压。
library-zip-nested = 不会打开ZIP中的ZIP。请先解压外层文件。

library-backup-title = 备份
library-backing-up = 正在备份（{ $done } / { $total }局）…
library-backup-ready = 备份已就绪，共{ $count }局。请保存到本设备以外的地方。
library-backup-part = 一个{ $size } MB的文件装不下全部对局。请保存第{ $number }部分，再继续下一部分。
library-backup-contents = 其中包含对局、研究、复盘、习题集、学习进度、统计和设置，不含登录信息。在任何设备上用Hoshi打开即可恢复。里面的对局是SGF文件，其他软件也能读取。
library-left-out = 有{ $count }局无法读取，未包含在内。
library-save = 保存文件
library-next-part = 下一部分
library-backup-failed-title = 无法创建备份
library-backup-limit = 某一局棋或习题集超过了{ $size } MB的上限。
library-ask-restore = 这是一份含{ $count }局的备份。恢复后，其中的对局、学习进度和战绩会并入现有数据，不会删除任何内容。
library-restore = 恢复
library-restored = 备份已恢复。
library-backup-newer = 这份备份由更新的版本创建。请更新Hoshi后再恢复。
library-backup-damaged = 备份已损坏：{ $cause }。
