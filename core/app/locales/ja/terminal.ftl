terminal-menu-keys = 矢印 移動 · Enter 決定 · Esc 戻る · Q 終了
terminal-game-keys = 交点をクリック、または矢印とEnterで着手 · Q 終了（対局は保存済み）
terminal-replay-keys = ← → 1手 · ↑ ↓ 10手 · Home、End · Esc 戻る · Q 終了
terminal-too-small = ウィンドウが小さくて盤が入りません。広げるか、文字を小さくしてください。
terminal-which-file = ファイルのパスを入力するか、ここにドロップして、Enterを押してください。
terminal-link = ブラウザで開いてください：{ $detail }
terminal-saved = 保存しました：{ $detail }
terminal-not-saved = ファイルを書き込めませんでした：{ $detail }
