join-facts = { " · " }
join-items = { "，" }
join-sentences = { "" }

color-black = 黑方
color-white = 白方
board-size = { $width }×{ $height }

player-you = 你
player-computer = 电脑（{ $level }）
player-pairing = { $black } 对 { $white }
player-to-move = 行棋中
player-komi = 贴{ $komi }目
terms-handicap = 让{ $count }子
terms-rules = { $rules }规则
player-captures = 提{ $count }子

title-move = 第{ $number }手
title-scoring = 计算胜负
title-finished = 对局结束
title-replay = 第{ $number }/{ $total }手

action-pass = 停一手
action-undo = 悔棋
action-redo = 重做
action-reset-marks = 恢复建议的标记
action-resign = 认输
action-resume = 继续对局
action-accept = 确认结果
action-retry = 重试
action-play-again = 再下一局
action-replay = 回放
action-share = 分享
action-previous = 上一步
action-next = 下一步

status-your-turn = 轮到你了。
status-to-play = 轮到{ $name }。
status-thinking = 电脑正在思考…
status-tap-again = 再点一次，落子于{ $point }。
status-lift = 松开手指，落子于{ $point }。
status-tap-again-here = 再点一次即可落子。
status-lift-here = 松开手指即可落子。
status-place-stones = 黑方还需摆{ $count }枚让子。
status-capture-go = 先提子者获胜。
status-passed = { $color }停了一手。
status-pass-to-end = 若已无处可下，你也停一手。
status-resumed = 对局继续。
status-stalled = 电脑停止了运行。
status-finding-dead = 正在判断死子…
status-lead = { $color }领先{ $points }目。
status-lead-named = { $name }（{ $color }）领先{ $points }目。
status-lead-you = 你领先{ $points }目。
status-lead-computer = 电脑领先{ $points }目。
status-level = 双方持平。
status-mark-dead = 点一块棋，可标为死棋或活棋。
status-all-alive = 此规则把所有棋子都算作活棋。
status-open-borders = 标有×的边界还没有封好。
status-after-win = 下得漂亮！
status-after-loss = 复盘可以找到转折点。
status-after-auto = “自动”现在约为{ $rank }。
status-after-game = 感谢对局。

dispute-title = 电脑不同意
dispute-text = 电脑不接受这些标记，对局继续。请提掉你认为已死的棋子，或再停一手。

refusal-occupied = 这里已经有棋子了。
refusal-suicide = 禁入点：下在这里没有气。
refusal-ko = 打劫：先在别处下一手才能提回。
refusal-superko = 这样下会造成全局同形。
refusal-not-your-turn = 现在轮到电脑。

ask-resign-title = 要认输吗？
ask-resign-computer = 这局棋由电脑获胜。
ask-resign-person = { $loser }认输，{ $winner }获胜。

result-draw = 和棋
result-resignation = { $who ->
    [person] 你中盘胜
    [computer] 电脑中盘胜
   *[named] { $name }中盘胜
}
result-void = 对局已作废
result-time = { $who ->
    [person] 对方超时，你赢了
   *[named] 对手超时，{ $name }胜
}
result-time-lost = 你超时了
result-capture = { $name }先提子，获胜
result-forfeit = { $who ->
    [person] 对方离开，你赢了
   *[named] 对手离开，{ $name }胜
}
result-margin = { $who ->
    [person] 你胜{ $points }目
    [computer] 电脑胜{ $points }目
   *[named] { $name }胜{ $points }目
}

table-chinese = { $decides ->
    [yes] 数子法（本局以此为准）
   *[no] 数子法
}
table-japanese = { $decides ->
    [yes] 数目法（本局以此为准）
   *[no] 数目法
}
table-stones = 活子
table-prisoners = 提子
table-pass-stones = 停着交子
table-area = 围空
table-komi = 贴目
table-handicap = 让子
table-total = 合计
table-ahead = 领先
table-nothing = –

shape-heading = 各块棋的死活
shape-alive = 活棋
shape-unconditionally-alive = 无条件活棋
shape-dead = 死棋
shape-seki = 双活
shape-line = { $color }，{ $status }：{ $count }子（{ $points }）
shape-open-borders = 边界还没封好，有{ $count }个点不归任何一方。请选“继续对局”把它封好，或标出里面的死子。

replay-slider = 手数
replay-result = 结果：{ $result }
replay-warnings = 对这份棋谱所做的修复

spoken-board = 围棋棋盘，{ $size }
spoken-black = 黑子
spoken-white = 白子
spoken-empty = 空点
spoken-liberties = { $count }口气
spoken-last-move = 最后一手
spoken-ko = 劫
spoken-ghost = 已选中
spoken-open-border = 边界未封
spoken-owner = 归{ $color }

spoken-move = { $count ->
    [0] { $color }下在{ $point }。
   *[other] { $color }下在{ $point }，提{ $count }子。
}
spoken-suicide = { $color }下在{ $point }，自己的{ $count }子被提走。
spoken-undone = 已悔棋。
spoken-now-dead = { $point }处的一块棋已标为死棋。
spoken-now-alive = { $point }处的一块棋已标为活棋。
