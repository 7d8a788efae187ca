title-home = Hoshi
title-new-game = 新对局
title-saved-games = 已存对局
title-statistics = 统计
title-settings = 设置
title-help = 帮助

action-back = 返回
action-ok = 确定
action-cancel = 取消
action-continue = 继续
action-start = 开始对局
action-less = 调低{ $what }
action-more = 调高{ $what }
action-delete = 删除
action-show-more = 更早的对局
action-open-record = 打开棋谱

home-picture = 摆着几颗棋子的小棋盘
home-computer = 与电脑对弈
home-people = 双人对弈
home-people-note = 同屏对局

welcome-heading = 欢迎！你对围棋了解多少？
welcome-beginner = 我是新手
welcome-knows-rules = 我懂规则
welcome-has-rank = 我有段级位
welcome-rank-heading = 哪个最接近你的水平？
welcome-skip = 跳过

new-players = 对手
lineup-computer = 电脑
lineup-friend = 朋友
lineup-watch = 观战
new-level = 难度
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-max = 最强
level-by-rank = 段级位
level-auto = 自动
level-kyu = { $number }级
level-dan = { $number }段
level-rank-note = 段级位仅供参考。
level-like-rank = 在此棋盘上约为{ $rank }。
level-suits-30k = 适合第一次下棋。
level-suits-25k = 适合下过几盘棋的人。
level-suits-21k = 适合懂规则、会吃子的人。
level-suits-18k = 适合下过几十局的人。
level-suits-15k = 适合会做两眼、能下完一局的人。
level-suits-12k = 适合常下棋、会算征子和枷吃的人。
level-suits-9k = 适合棋社棋友。
level-suits-6k = 适合经验丰富的棋友。
level-suits-3k = 适合正在冲段的人。
level-suits-1d = 适合有段者。
level-suits-3d = 适合较强的有段者。
level-suits-max = 本设备的最高水平。不妨受子向它学习。
level-auto-note = 目前棋力约为{ $rank }。你赢了它会变强，你输了它会变弱。
level-no-network = “段级位”“自动”和“最强”需要AI文件，但目前尚未安装。可以在“设置”里选择一个。
new-rank = 棋力
new-around = 大致水平
new-size = 棋盘
new-other-size = 其他
new-width = 宽
new-height = 高
new-color = 你执哪方
color-random = 随机
new-terms = 让子与规则
new-handicap = 让子
new-handicap-stones = { $count ->
    [0] 不让子
   *[other] { $count }子
}
new-komi = 贴目
new-rules = 规则
rules-chinese = 中国
rules-japanese = 日本
rules-korean = 韩国
rules-aga = AGA
rules-new-zealand = 新西兰
rules-tromp-taylor = Tromp-Taylor
new-names = 名字
new-own-name = 你的名字
new-black-name = 黑方名字
new-white-name = 白方名字
new-capture-go = 吃子棋
new-free-handicap = 自由摆子
new-free-note = 黑方自选让子的位置
new-hints = 提示与形势判断
new-hints-note = 认真对局时可以关闭

rivals-heading = 对战记录
rivals-record = { $first } { $won } – { $lost } { $second }
rivals-play = 点按再下一局
rivals-someone-else = 其他
rivals-suggestion = { $count ->
    [0] 建议：分先，{ $name }执黑。
   *[other] 建议：{ $name }执黑，受{ $count }子。
}
rivals-rule = 在同一尺寸的棋盘上连胜两局，就调整一子。
action-use-suggestion = 采用建议
action-forget = 清除
ask-forget-rivals-title = 清除这份战绩？

saved-none = 你的对局会保存在这里。每一手都会自动保存，随时可以停下。
saved-in-progress = 进行中
saved-helped = 用过提示或悔棋
saved-unreadable = 其他对局不受影响。
saved-moves = { $count }手
saved-minutes-ago = { $count ->
    [0] 刚刚
   *[other] { $count }分钟前
}
saved-hours-ago = { $count }小时前
saved-days-ago = { $count }天前
ask-delete-title = 删除这局棋？
ask-delete = 删除后无法恢复。你的统计数据保持不变。

statistics-computer = 人机对局
statistics-people = 同屏双人对局
statistics-won = 胜
statistics-lost = 负
statistics-drawn = 和
statistics-helped-heading = 其中用过提示或悔棋的胜局
statistics-result = 结果
statistics-games = 局数
statistics-black-won = 黑胜
statistics-white-won = 白胜
statistics-note = 每局棋在结束时计入一次。打开的棋谱和观战的对局不计入。

setting-board-heading = 棋盘
setting-play-heading = 对局
setting-sound-heading = 声音与振动
setting-display-heading = 主题与语言
setting-style-wood = 木纹
setting-style-celadon = 青瓷
setting-style-contrast = 高对比度
setting-numbers = 显示手数
setting-numbers-note = 在对局、回放和复盘中，在棋子上标出手数
setting-language = 语言
setting-theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
setting-coordinates = 坐标
setting-coordinates-note = 在棋盘四周显示字母和数字
setting-confirm-taps = 落子确认
setting-confirm-note = 点第一下选点，点第二下落子
setting-face-to-face = 面对面
setting-face-note = 双人对局时，把白方的面板转向对面
setting-atari = 打吃提醒
setting-atari-note = 你的棋子只剩一口气时加上标记
setting-borders = 边界提醒
setting-borders-note = 边界没封好就停一手时，先向你确认
setting-sound = 声音
setting-sound-note = 棋子落在棋盘上的声音
setting-haptics = 振动
setting-haptics-note = 选点和落子时轻轻振动
network-heading = AI文件
network-default = “段级位”“自动”和“最强”使用Hoshi自带的AI文件。你也可以另选一个不超过48 MB的KataGoAI文件；较大的棋力更强，但速度更慢，段级位也会有偏差。
network-chosen = “段级位”“自动”和“最强”使用AI文件“{ $name }”。
network-none = 尚未安装AI文件，只能使用“简单”“普通”和“困难”。你可以选择一个不超过48 MB的KataGoAI文件。
network-licence = Hoshi自带的AI文件来自KataGo，适用此许可协议
action-choose-network = 选择AI文件
action-forget-network = 移除此AI文件
action-measure-speed = 测试速度
speed-measuring = 正在测量…
speed-measured = “最强”在19路棋盘上每秒计算的局面数：{ $count }
speed-meaning = 算得越多，棋力越强。
speed-reduced = 设备过热或处于省电模式。在此期间，“困难”“最强”和提示会少算一些，复盘也会更慢。
setting-about = Hoshi { $version }。离线对局只保存在这台设备上。
