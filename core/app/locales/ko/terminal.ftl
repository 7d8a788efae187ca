terminal-menu-keys = 방향키 이동 · Enter 선택 · Esc 뒤로 · Q 종료
terminal-game-keys = 자리를 클릭하거나 방향키와 Enter로 착수 · Q 종료(대국은 저장됨)
terminal-replay-keys = ← → 한 수 · ↑ ↓ 열 수 · Home, End · Esc 뒤로 · Q 종료
terminal-too-small = 창이 이 바둑판에 비해 너무 작아요. 창을 키우거나 글자 크기를 줄이세요.
terminal-which-file = 파일 경로를 입력하거나 파일을 여기에 끌어다 놓고 Enter 키를 누르세요.
terminal-link = 브라우저에서 여세요: { $detail }
terminal-saved = 저장했어요: { $detail }
terminal-not-saved = 파일을 저장하지 못했어요: { $detail }
