terminal-menu-keys = 方向键 移动 · Enter 选择 · Esc 返回 · Q 退出
terminal-game-keys = 点击交叉点，或用方向键和Enter落子 · Q 退出（对局已保存）
terminal-replay-keys = ← → 一手 · ↑ ↓ 十手 · Home、End · Esc 返回 · Q 退出
terminal-too-small = 窗口太小，放不下棋盘。请放大窗口或缩小字体。
terminal-which-file = 输入文件路径或把文件拖到这里，然后按Enter。
terminal-link = 请在浏览器中打开：{ $detail }
terminal-saved = 已保存为 { $detail }
terminal-not-saved = 无法写入文件：{ $detail }
