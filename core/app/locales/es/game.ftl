join-facts = { " · " }
join-items = { ", " }
join-sentences = { " " }

color-black = Negro
color-white = Blanco
board-size = { $width }×{ $height }

player-you = Tú
player-computer = Máquina ({ $level })
player-pairing = { $black } contra { $white }
player-to-move = En turno
player-komi = komi { $komi }
terms-handicap = hándicap { $count }
terms-rules = Reglas: { $rules }
player-captures = { $count ->
    [one] 1 captura
   *[other] { $count } capturas
}

title-move = Jugada { $number }
title-scoring = Recuento
title-finished = Fin de la partida
title-replay = Jugada { $number } de { $total }

action-pass = Pasar
action-undo = Deshacer
action-redo = Rehacer
action-reset-marks = Volver a las marcas propuestas
action-resign = Rendirse
action-resume = Reanudar
action-accept = Aceptar
action-retry = Reintentar
action-play-again = Otra partida
action-replay = Reproducir
action-share = Compartir
action-previous = Anterior
action-next = Siguiente

status-your-turn = Te toca.
status-to-play = Juega { $name }.
status-thinking = La máquina está pensando…
status-tap-again = Toca otra vez para jugar en { $point }.
status-lift = Levanta el dedo para jugar en { $point }.
status-tap-again-here = Toca otra vez para poner la piedra.
status-lift-here = Levanta el dedo para poner la piedra.
status-place-stones = { $count ->
    [one] Negras: 1 piedra más de hándicap.
   *[other] Negras: { $count } piedras de hándicap.
}
status-capture-go = Gana la primera captura.
status-passed = { $color } ha pasado.
status-pass-to-end = Pasa tú también si no queda nada.
status-resumed = La partida continúa.
status-stalled = La máquina se ha detenido.
status-finding-dead = Buscando piedras muertas…
status-lead = { $color } va ganando por { $points }.
status-lead-named = { $name } ({ $color }) gana por { $points }.
status-lead-you = Vas ganando por { $points }.
status-lead-computer = La máquina va ganando por { $points }.
status-level = Hay empate a puntos.
status-mark-dead = Toca un grupo y márcalo vivo o muerto.
status-all-alive = Con estas reglas, toda piedra está viva.
status-open-borders = Las fronteras con × siguen abiertas.
status-after-win = ¡Bien jugado!
status-after-loss = El análisis muestra dónde se torció.
status-after-auto = Auto juega ahora como un { $rank }.
status-after-game = Gracias por la partida.

dispute-title = La máquina no está de acuerdo
dispute-text = No acepta estas marcas, así que la partida sigue. Captura las piedras que das por muertas, o vuelve a pasar.

refusal-occupied = Ahí ya hay una piedra.
refusal-suicide = Suicidio: quedaría sin libertades.
refusal-ko = Ko: juega en otra parte antes de retomar.
refusal-superko = Eso repetiría una posición anterior.
refusal-not-your-turn = Le toca a la máquina.

ask-resign-title = ¿Quieres rendirte?
ask-resign-computer = La máquina gana esta partida.
ask-resign-person = { $loser } se rinde, y gana { $winner }.

result-draw = La partida acabó en empate
result-resignation = { $who ->
    [person] Ganaste por rendición
    [computer] La máquina ganó por rendición
   *[named] { $name } ganó por rendición
}
result-void = La partida se anuló
result-time = { $who ->
    [person] Ganaste por tiempo
   *[named] { $name } ganó por tiempo
}
result-time-lost = Se te acabó el tiempo
result-capture = { $name } capturó primero y ganó
result-forfeit = { $who ->
    [person] Ganaste: tu rival se fue
   *[named] { $name } ganó: su rival se fue
}
result-margin = { $who ->
    [person] Ganaste
    [computer] La máquina ganó
   *[named] { $name } ganó
} por { $points ->
    [1] 1 punto
   *[other] { $points } puntos
}

table-chinese = { $decides ->
    [yes] Recuento chino (decide esta partida)
   *[no] Recuento chino
}
table-japanese = { $decides ->
    [yes] Recuento japonés (decide esta partida)
   *[no] Recuento japonés
}
table-stones = Piedras
table-prisoners = Prisioneros
table-pass-stones = Piedras de pase
table-area = Territorio
table-komi = Komi
table-handicap = Hándicap
table-total = Total
table-ahead = Ventaja
table-nothing = –

shape-heading = Formas
shape-alive = vivo
shape-unconditionally-alive = incondicionalmente vivo
shape-dead = muerto
shape-seki = en seki
shape-line = { $color }, { $status }: { $count ->
    [one] 1 piedra
   *[other] { $count } piedras
} ({ $points })
shape-open-borders = { $count ->
    [one] Un punto no cuenta
   *[other] { $count } puntos no cuentan
} para nadie, porque hay una frontera sin cerrar. Reanuda la partida para cerrarla, o marca las piedras muertas que haya dentro.

replay-slider = Jugada
replay-result = Resultado: { $result }
replay-warnings = Correcciones hechas a este kifu

spoken-board = Tablero de go, { $size }
spoken-black = negro
spoken-white = blanco
spoken-empty = vacío
spoken-liberties = { $count ->
    [one] en atari
   *[other] { $count } libertades
}
spoken-last-move = última jugada
spoken-ko = ko
spoken-ghost = elegido
spoken-open-border = frontera abierta
spoken-owner = cuenta para { $color }

spoken-move = { $count ->
    [0] { $color } jugó en { $point }.
    [one] { $color } jugó en { $point } y capturó una piedra.
   *[other] { $color } jugó en { $point } y capturó { $count } piedras.
}
spoken-suicide = { $color } jugó en { $point } y sacrificó { $count } piedras.
spoken-undone = Jugada deshecha.
spoken-now-dead = El grupo de { $point } está marcado como muerto.
spoken-now-alive = El grupo de { $point } está marcado como vivo.
