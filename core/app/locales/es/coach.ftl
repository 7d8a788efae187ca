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
reason-doomed = Es probable que esta piedra acabe capturada.
reason-needless = Esta zona ya era segura, así que la jugada ganó poco.
reason-forestalled = Esta jugada cedió la zona clave al rival, que ahora puede jugar en { $point }.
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
