terminal-menu-keys = Flechas: mover · Intro: elegir · Esc: volver · Q: salir
terminal-game-keys = Clic en un punto, o flechas e Intro · Q: salir; la partida se guarda
terminal-replay-keys = ← → una jugada · ↑ ↓ diez · Inicio, Fin · Esc: volver · Q: salir
terminal-too-small = La ventana es demasiado pequeña para este tablero. Agrándala o reduce la letra.
terminal-which-file = Escribe la ruta del archivo, o suéltalo aquí, y pulsa Intro.
terminal-link = Abre esto en un navegador: { $detail }
terminal-saved = Guardado como { $detail }
terminal-not-saved = No se pudo escribir el archivo: { $detail }
