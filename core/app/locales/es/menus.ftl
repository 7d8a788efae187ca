title-home = Hoshi
title-new-game = Nueva partida
title-saved-games = Partidas guardadas
title-statistics = Estadísticas
title-settings = Ajustes
title-help = Ayuda

action-back = Volver
action-ok = Aceptar
action-cancel = Cancelar
action-continue = Continuar
action-start = Empezar
action-less = Reducir { $what }
action-more = Aumentar { $what }
action-delete = Eliminar
action-show-more = Ver partidas anteriores
action-open-record = Abrir

home-picture = Un pequeño tablero de go con unas pocas piedras
home-computer = Contra la máquina
home-people = Dos jugadores
home-people-note = En esta pantalla
home-online-note = Partidas en curso: { $count }

welcome-heading = ¡Hola! ¿Cuánto sabes de go?
welcome-beginner = Empiezo de cero
welcome-knows-rules = Conozco las reglas
welcome-has-rank = Tengo rango
welcome-rank-heading = ¿Cuál se acerca más al tuyo?
welcome-skip = Omitir

new-players = Rival
lineup-computer = Máquina
lineup-friend = Amigo
lineup-watch = Solo mirar
new-level = Nivel
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-max = Máx.
level-by-rank = Rango
level-auto = Auto
level-kyu = { $number } kyu
level-dan = { $number } dan
level-rank-note = Los rangos son aproximados.
level-like-rank = En este tablero, cerca de { $rank }.
level-suits-30k = Para tus primerísimas partidas.
level-suits-25k = Para quien ya ha jugado unas pocas partidas.
level-suits-21k = Para quien sabe las reglas y capturar una piedra.
level-suits-18k = Para quien lleva unas decenas de partidas.
level-suits-15k = Para quien sabe hacer dos ojos y acabar una partida.
level-suits-12k = Para quien juega a menudo y lee escaleras y redes.
level-suits-9k = Para jugadores de club.
level-suits-6k = Para jugadores de club con oficio.
level-suits-3k = Para jugadores de torneo camino del dan.
level-suits-1d = Para jugadores dan.
level-suits-3d = Para jugadores dan fuertes.
level-suits-max = Lo mejor que puede jugar este dispositivo. Toma hándicap y aprende.
level-auto-note = Ahora juega más o menos como un { $rank }. Sube de nivel cuando ganas y baja cuando pierdes.
level-no-network = Rango, Auto y Máx. necesitan un archivo de IA, y no hay ninguno instalado. Puedes elegir uno en los ajustes.
new-rank = Fuerza
new-around = Cerca de
new-size = Tablero
new-other-size = Otro
new-width = Ancho
new-height = Alto
new-color = Tu color
color-random = Al azar
new-terms = Hándicap y reglas
new-handicap = Hándicap
new-handicap-stones = { $count ->
    [0] Ninguno
   *[other] { $count } piedras
}
new-komi = Komi
new-rules = Reglas
rules-chinese = Chinas
rules-japanese = Japonesas
rules-korean = Coreanas
rules-aga = AGA
rules-new-zealand = N. Zelanda
rules-tromp-taylor = Tromp-Taylor
new-names = Nombres
new-own-name = Tu nombre
new-black-name = Nombre de Negro
new-white-name = Nombre de Blanco
new-capture-go = Atari-go
new-free-handicap = Colocación libre
new-free-note = Las negras eligen dónde va el hándicap
new-hints = Pistas y estimaciones
new-hints-note = Desactívalas para una partida seria

rivals-heading = Entre amigos
rivals-record = { $first } { $won } – { $lost } { $second }
rivals-play = Toca para jugar otra
rivals-someone-else = Otro
rivals-suggestion = { $count ->
    [0] Sugerencia: sin hándicap, { $name } con negras.
   *[other] Sugerencia: { $name } con negras y { $count } piedras.
}
rivals-rule = Cambia en una piedra tras dos victorias seguidas en un mismo tamaño.
action-use-suggestion = Usar la sugerencia
action-forget = Olvidar
ask-forget-rivals-title = ¿Olvidar este marcador?

saved-none = Aquí se irán reuniendo tus partidas. Cada una se guarda jugada a jugada, así que puedes parar cuando quieras.
saved-in-progress = En curso
saved-helped = con pistas o jugadas deshechas
saved-unreadable = Esto no afecta a las demás partidas.
saved-moves = { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}
saved-minutes-ago = { $count ->
    [0] ahora mismo
    [one] hace un minuto
   *[other] hace { $count } minutos
}
saved-hours-ago = { $count ->
    [one] hace una hora
   *[other] hace { $count } horas
}
saved-days-ago = { $count ->
    [one] hace un día
   *[other] hace { $count } días
}
ask-delete-title = ¿Eliminar esta partida?
ask-delete = No se podrá recuperar. Tus estadísticas no cambian.

statistics-computer = Contra la máquina
statistics-people = Dos jugadores en esta pantalla
statistics-won = Ganadas
statistics-lost = Perdidas
statistics-drawn = Empates
statistics-helped-heading = De ellas, ganadas con pistas o deshaciendo
statistics-result = Resultado
statistics-games = Partidas
statistics-black-won = Ganó Negro
statistics-white-won = Ganó Blanco
statistics-note = Cada partida cuenta una vez, al terminar. No cuentan los kifus que abres ni las partidas que solo miras.

setting-board-heading = Tablero
setting-play-heading = Juego
setting-sound-heading = Sonido y vibración
setting-display-heading = Tema e idioma
setting-style-wood = Madera
setting-style-celadon = Celadón
setting-style-contrast = Alto contraste
setting-numbers = Números de jugada
setting-numbers-note = Sobre las piedras, en partidas, repeticiones y revisiones
setting-language = Idioma
setting-theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
setting-coordinates = Coordenadas
setting-coordinates-note = Letras y números alrededor del tablero
setting-confirm-taps = Confirmar jugadas
setting-confirm-note = El primer toque apunta, y el segundo pone la piedra
setting-face-to-face = Cara a cara
setting-face-note = Con dos jugadores, girar el panel de Blanco hacia el lado opuesto
setting-atari = Aviso de atari
setting-atari-note = Marcar tus piedras cuando les quede una sola libertad
setting-borders = Aviso de fronteras
setting-borders-note = Preguntar antes de pasar con una frontera abierta
setting-sound = Sonido
setting-sound-note = El golpecito de la piedra en el tablero
setting-haptics = Vibración
setting-haptics-note = Una vibración suave al apuntar y al jugar
network-heading = IA de la máquina
network-default = Rango, Auto y Máx. usan el archivo de IA incluido con Hoshi. Puedes elegir otro modelo de KataGo de hasta 48 MB; uno más grande es más fuerte, pero más lento, y altera los rangos.
network-chosen = Rango, Auto y Máx. usan el archivo de IA «{ $name }».
network-none = No hay ningún archivo de IA instalado, así que solo están disponibles Fácil, Normal y Difícil. Puedes elegir un modelo de KataGo de hasta 48 MB.
network-licence = El archivo de IA incluido con Hoshi es de KataGo, con esta licencia
action-choose-network = Elegir un archivo de IA
action-forget-network = Quitar este archivo
action-measure-speed = Medir la velocidad
speed-measuring = Midiendo…
speed-measured = Posiciones que Máx. lee por segundo en 19×19: { $count }
speed-meaning = Cuantas más lee, mejor juega.
speed-reduced = Este dispositivo está caliente o ahorra batería. Mientras tanto, Difícil, Máx. y las pistas piensan menos, y los análisis tardan más.
title-about = Acerca de Hoshi
title-licences = Licencias
setting-free = Hoshi es software libre, con licencia MIT. No tiene publicidad ni rastreadores.
setting-no-licences = La lista de licencias no está en este dispositivo.
setting-failure-heading = El último fallo
setting-no-failure = No se ha registrado ninguno.
setting-failure-note = Este es todo el informe. No se envía a ningún sitio si no lo compartes.
action-share-failure = Compartir el informe
setting-about = Hoshi { $version }. Las partidas sin conexión se quedan en este dispositivo.
