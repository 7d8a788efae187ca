failure-open-title = Hoshi no puede abrir sus partidas guardadas
failure-open = No se ha eliminado nada. Comprueba que hay espacio libre y que se puede escribir en la carpeta. Causa: { $cause }.

failure-newer-title = Estas partidas las guardó una versión más reciente de Hoshi
failure-newer = Siguen intactas. Actualiza Hoshi para continuarlas.

failure-full-title = El disco está lleno
failure-full = No se pudo guardar el último cambio, así que no se aplicó. Libera espacio y vuelve a intentarlo.

failure-disk-title = No se pudo usar el disco
failure-disk = No se pudo guardar el último cambio, así que no se aplicó. Puede que el disco esté lleno. Causa: { $cause }.

failure-damaged-title = Las partidas guardadas están dañadas
failure-damaged = El último cambio no se aplicó. Reinicia Hoshi: apartará el archivo dañado y empezará uno nuevo.
failure-set-aside = Hoshi ha empezado una lista nueva. No se ha eliminado nada: el archivo dañado se conserva como { $file }

failure-stale-title = La partida siguió en otra ventana
failure-stale = Tu último cambio no se aplicó. Así está la partida ahora.

failure-missing-title = La partida ya no está
failure-missing = Puede que se haya eliminado en otra ventana.

failure-unreadable-title = No se puede leer una partida
failure-unreadable = Esto no afecta a tus otras partidas. Detalle: { $cause }.

failure-record-title = No se puede abrir el archivo
failure-record = Hoshi lee partidas en SGF, GIB, NGF y UGF. Causa: { $cause }.

failure-set = Hoshi lee problemas en SGF. Causa: { $cause }.
failure-review-title = No se puede analizar la partida
failure-review = Para analizarla, una partida debe tener entre 1 y { $most } jugadas.
failure-unfair = Esta partida sigue en juego en línea. Se podrá analizar cuando termine.
failure-unaided = Esta partida se juega sin ayuda. Podrás analizarla cuando termine.
failure-link-title = No se puede abrir el enlace
failure-link = Puedes escribir su dirección en un navegador. Causa: { $cause }.
failure-share-title = No se puede compartir la partida
failure-share = Sigue guardada aquí. Causa: { $cause }.

failure-network-title = No se puede usar el archivo de IA
failure-network-file = No ha cambiado nada. Causa: { $cause }.
failure-network-chosen = Hoshi usará el suyo hasta que vuelva a abrirse. Causa: { $cause }.
failure-network-lost-title = Por ahora los consejos son menos precisos
failure-network-lost = No se pudo cargar el archivo de IA de la máquina, así que las pistas, estimaciones y revisiones se hacen sin él. Causa: { $cause }.
failure-level-title = { $level } no puede jugar ahora
failure-level = Este nivel necesita el archivo de IA de la máquina, que no se pudo cargar. Puedes seguir contra { $other }, y la partida contará en ese nivel. Causa: { $cause }.
action-stand-in = Seguir contra { $other }

failure-not-kept-title = Aquí no se guardan las partidas
failure-not-kept = Este navegador no le da almacenamiento a Hoshi. Puedes jugar, pero tus partidas desaparecerán al cerrar la página. Comparte una para conservarla como archivo. Causa: { $cause }.

failure-setup-title = No se puede crear esa partida

failure-bug-title = Algo ha salido mal
failure-bug = Es un fallo de Hoshi. Tu partida está guardada hasta la última jugada mostrada. Causa: { $cause }.
