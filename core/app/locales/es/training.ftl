title-daily = Problemas de hoy
drill-count = { $count ->
    [one] 1 problema
   *[other] { $count } problemas
}
drill-daily-progress = Hechos: { $done } de { $total }
drill-daily-open = Elegidos para tu nivel
drill-daily-done = ¡Listo por hoy!
drill-tomorrow = Mañana habrá una serie nueva.
drill-more = Más problemas
drill-rating = Tu nivel: { $rank }
drill-rating-up = Tu nivel: { $rank } (sube { $change })
drill-rating-down = Tu nivel: { $rank } (baja { $change })
drill-streak = Tu racha: { $days } días

title-problems = Problemas
drill-grade-first = Primeros pasos
drill-grade-kyu = De { $weakest } a { $strongest } kyu
drill-grade-top = Kyu de un dígito
drill-solved-count = Resueltos: { $done } de { $total }
drill-due = Vuelve a intentarlos
drill-due-count = { $count ->
    [one] 1 problema que fallaste
   *[other] { $count } problemas que fallaste
}
drill-sets-heading = Tus propios problemas
drill-personal = De tus partidas
drill-sets-note = Abre un archivo SGF de problemas, o guarda un error de un análisis.
ask-delete-set-title = ¿Eliminar estos problemas?
ask-delete-set = También se eliminará tu progreso en ellos.
drill-life-heading = Vida y muerte, paso a paso
drill-kinds-heading = Por tema
drill-share = { $done } de { $total }
kind-capture = Captura
kind-escape = Escape
kind-ladder = Escalera
kind-net = Red
kind-snapback = Snapback
kind-connect = Conexión
kind-cut = Corte
kind-race = Semeai
kind-live = Vivir
kind-kill = Matar
kind-ko = Ko
kind-seki = Seki
kind-endgame = Final
kind-whole-board = Todo el tablero
drill-no-problem = no contiene ningún problema: cada uno necesita piedras colocadas antes de la primera jugada
drill-too-many = contiene más de { $most } problemas

drill-grid = Todos los problemas de la serie
drill-band = Nivel
drill-band-top = Desde { $rank }
drill-legend = ✓ resuelto · ✗ fallado
drill-cell = { $number }
drill-cell-solved = { $number } ✓
drill-cell-missed = { $number } ✗
drill-end = Ese era el último problema.
drill-set-name = Nombre de la serie

drill-title = Problema { $number } de { $total }
drill-student = Llevas a { $color }.
drill-live = Salva las piedras marcadas sin ko. El seki también vale.
drill-kill = Mata las piedras marcadas sin ko.
drill-capture = Captura las piedras marcadas.
drill-escape = Salva las piedras marcadas.
drill-race = Gana el semeai contra las piedras marcadas.
drill-get-ko = Lo mejor que puedes lograr es un ko por la vida de las piedras marcadas. Encuéntralo.
drill-best = Encuentra la mejor jugada.
drill-solved = ¡Resuelto!
drill-failed = Eso no funciona.
drill-ko = Así solo consigues un ko.
drill-play-on = Sigue para ver por qué, o reinicia.
drill-returns = Este problema volverá a salir más tarde.
drill-alive = ¡Resuelto! { $color } vive.
drill-dead = ¡Resuelto! { $color } está muerto.
drill-test = Si no te convence, prueba una jugada por { $color }.
drill-was-ladder = La clave era una escalera.
drill-was-net = La clave era una red.
drill-was-snapback = La clave era un snapback.
drill-was-seki = La clave era un seki.
drill-was-connection = La clave era conectar.
drill-was-cut = La clave era cortar.

drill-explore = El archivo no trae solución, así que juegas con los dos colores.
drill-unlisted = Esa jugada no está en la solución.
drill-solution = Ver todas las variantes
drill-line-right = Parte de una solución
drill-line-other = No es parte de una solución
drill-no-verdict = El archivo no dice qué variante es correcta, así que se toma la primera como solución.
drill-contradiction = El archivo da una jugada por correcta e incorrecta a la vez, así que el veredicto puede fallar.
drill-left-out = Una variante del archivo se corta donde un color juega dos veces o se colocan piedras.
