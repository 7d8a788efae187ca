action-hint = Pista
action-estimate = Estimación
action-review = Analizar
action-again = Reiniciar
action-skip = Omitir
action-open-set = Abrir una serie de problemas
action-stop = Detener
action-go-on = Continuar
action-mistakes = Errores
action-try = Reintentar
action-line = Mejor línea
action-keep = Guardar como problema

advice-looking = Estudiando la posición…
advice-hint = Pista: juega en { $point }, el punto verde.
advice-hint-pass = Pista: no queda nada, así que pasa.
advice-even = La partida está bastante igualada.
advice-lead = { $color } va ganando por cerca de { $points }.
advice-atari = { $count ->
    [one] La piedra marcada está en atari.
   *[other] Las { $count } piedras marcadas están en atari.
}
advice-self-atari = { $point } quedaría en atari. ¿Jugar aun así?
advice-too-early = Gran parte del tablero sigue abierta.
advice-pass-anyway = Para pasar aun así, pasa otra vez.

review-progress = Analizando… { $percent } %
review-stopped = Análisis detenido al { $percent } %.
review-graph = Gráfica de la ventaja: la de Negro, por encima de la línea; la de Blanco, por debajo.
review-heading = Las jugadas más costosas
review-own-heading = Tus jugadas más costosas
review-clean = Ninguna jugada perdió mucho. Bien jugado.
review-explore = En cualquier jugada, pon una piedra en el tablero para probar otra cosa.
review-loss = { $points ->
    [one] Jugada { $number } ({ $move }): { $color } perdió cerca de 1 punto
   *[other] Jugada { $number } ({ $move }): { $color } perdió unos { $points } puntos
}
review-pass = pase
review-better = Era mejor { $point }.
review-better-pass = Era mejor pasar.
review-mistake-title = Error { $number } de { $total }
review-kept = Se ha guardado en «Problemas».
review-best = Jugada { $number } ({ $move }): { $color } hizo la mejor jugada
review-good = Jugada { $number } ({ $move }): { $color } hizo una buena jugada
status-best-move = { $color } { $move }: la mejor jugada
status-good-move = { $color } { $move }: una buena jugada
status-costly-move = { $points ->
    [one] { $color } { $move }: { $points } punto perdido
   *[other] { $color } { $move }: { $points } puntos perdidos
}
review-best-was = Mejor: { $move }
review-punished = Castigó el error anterior.
review-rough = No hay ninguna red neuronal en uso, así que este análisis es aproximado.
review-lost-large = No se pudo usar la red neuronal grande, así que este análisis es menos preciso.
review-unfinished = El análisis no ha terminado, así que estas cifras pueden cambiar.
review-none-listed = Ninguna jugada perdió tanto.
review-keeping = Buscando otras buenas jugadas…
title-summary = Resumen
review-losses = Puntos perdidos
review-good-moves = Buenas jugadas
review-side = Errores de
review-both = Ambos
review-least = Cuáles, por puntos perdidos
review-worst = Peores
stage-opening = Apertura
stage-middle-game = Medio juego
stage-endgame = Final
kept-stone = { $points ->
    [one] En la partida, { $color } jugó en la cruz y perdió cerca de 1 punto. Encuentra una jugada mejor.
   *[other] En la partida, { $color } jugó en la cruz y perdió unos { $points } puntos. Encuentra una jugada mejor.
}
kept-pass = En la partida, { $color } pasó aquí. Encuentra una jugada mejor.
title-variation = Variante
variation-start = Prueba una jugada para { $color }.
variation-both = Aquí juegas con los dos colores.
variation-best = Última jugada: la mejor.
variation-good = Última jugada: casi como la mejor.
variation-loss = { $points ->
    [one] Última jugada: pierde cerca de 1 punto.
   *[other] Última jugada: pierde unos { $points } puntos.
}

reason-passed = Aún quedaba algo por jugar.
reason-atari = { $count ->
    [one] Esta jugada dejó en atari la piedra de { $point }.
   *[other] Esta jugada dejó { $count } piedras en atari, en { $point }.
}
reason-missed-capture = { $count ->
    [one] Se podía capturar la piedra de { $point }.
   *[other] Se podían capturar { $count } piedras, en { $point }.
}
reason-lost-group = { $count ->
    [one] La piedra de { $point } se podía salvar, y ahora es probable que muera.
   *[other] Se podían salvar { $count } piedras, y ahora es probable que mueran. Una está en { $point }.
}
reason-spared-group = { $count ->
    [one] La piedra rival de { $point } se podía atrapar, y ahora es probable que viva.
   *[other] Se podían atrapar { $count } piedras rivales, y ahora es probable que vivan. Una está en { $point }.
}
reason-laddered = Las piedras de { $point } están atrapadas en una escalera: huir solo pierde más.
reason-broken-ladder = La escalera contra { $point } no funciona: el rival escapa.
reason-cut = Esto permitió al rival cortar en { $point }.
reason-race = El grupo de { $point } pierde ahora el semeai por una libertad.
reason-weak-group = Esto dejó débil el grupo de { $point }.
reason-missed-attack = Esto dejó pasar un ataque al grupo rival de { $point }.
reason-small = Fue una jugada pequeña, cuando había una grande en { $point }.
reason-doomed = Es probable que esta piedra acabe capturada.
reason-needless = Esta zona ya era segura, así que la jugada ganó poco.
reason-forestalled = Esto dejó el punto clave al rival.
reason-ground = Esto cedió terreno alrededor de { $point }.
reason-edge = Una piedra sola en la primera línea casi no rodea nada.
reason-elsewhere = Había más en juego en otra parte.
reason-nearby = La zona es la correcta, pero no es el mejor punto.
reason-should-pass = Ya no quedaba nada que ganar.

spoken-target = marcado
spoken-hint = sugerido
spoken-mistake = el error
spoken-number = jugada { $number } de la variante
spoken-likely = probablemente contará para { $color }

title-habits = Tus hábitos
habits-none = Aún no se ve ningún hábito. Analiza algunas de tus partidas y aquí aparecerán los errores que se repiten.
habits-cost = En { $count } de { $total } partidas, con unos { $points } puntos en total.
habits-keeping = Añadiendo estas posiciones a tus problemas diarios: { $done } de { $total }…
habits-kept = Estas posiciones están guardadas y saldrán en tus problemas diarios.
habits-whose = Cuentan tus diez últimas partidas analizadas: las jugadas contra el ordenador y aquellas en las que un jugador lleva tu nombre.
habit-weak-group = Un grupo débil desatendido
cure-weak-group = Antes de jugar en otra parte, comprueba que todos tus grupos estén a salvo.
habit-atari = Piedras dejadas en atari
cure-atari = Tras cada jugada del rival, cuenta las libertades de las piedras que toca.
habit-cut = Un corte permitido
cure-cut = Busca tus puntos de corte y lee qué pasa si el rival juega ahí.
habit-ladder = Una escalera mal leída
cure-ladder = Lee la escalera hasta el final antes de jugarla.
habit-race = Un semeai perdido
cure-race = Cuenta las libertades de ambos y ocupa primero las exteriores.
habit-missed-chance = Un ataque desaprovechado
cure-missed-chance = Busca piedras del rival con pocas libertades o sin ojos.
habit-small-move = Una jugada pequeña habiendo una grande
cure-small-move = Mira todo el tablero antes de responder.
habit-overplay = Una piedra que no puede vivir
cure-overplay = Antes de jugar una piedra, piensa cómo vivirá o se conectará.
habit-early-pass = Pasar demasiado pronto
cure-early-pass = Revisa todas las fronteras antes de pasar.
