# The terminal game.

terminal-menu-keys = Arrows move · Enter chooses · Esc goes back · Q quits
terminal-game-keys = Click a point, or use the arrows and Enter · Q quits; the game is saved
terminal-replay-keys = ← → one move · ↑ ↓ ten · Home, End · Esc goes back · Q quits
terminal-too-small = The window is too small for this board. Make it larger, or the font smaller.
terminal-which-file = Type the path of the file, or drop it here, and press Enter.
terminal-link = Open this in a browser: { $detail }
terminal-saved = Saved as { $detail }
terminal-not-saved = The file could not be written: { $detail }
terminal-copied = Copied, if this terminal allows it.
terminal-paste = Paste the record now, with the terminal’s own keys.
