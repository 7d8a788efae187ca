library-manage = Más
library-manage-title = Gestionar partidas
library-import = Importar archivos
library-import-note = Muchos kifus a la vez, colecciones y archivos ZIP
library-paste = Pegar un kifu
library-paste-note = Texto SGF que hayas copiado
library-paste-title = No hay ninguna partida que pegar
library-paste-empty = El portapapeles está vacío, o Hoshi no puede leerlo. Copia el texto SGF de una partida y vuelve a intentarlo.
library-paste-other = El texto copiado no es un kifu. El texto SGF empieza por «(;».
library-select-games = Seleccionar partidas
library-select-note = Compartir, etiquetar o eliminar varias
library-back-up = Hacer una copia de todo
library-back-up-note = Un archivo con tus partidas, tu progreso y tus ajustes
library-open-backup = Restaurar una copia
library-open-backup-note = Se añade a lo que ya hay

library-find-title = Buscar partidas
library-find = Jugador, torneo o año
library-sort = Ordenar por
library-recent = Recientes
library-date = Fecha
library-player = Jugador
library-filter = Etiqueta
library-any-tag = Todas
library-found = { $count ->
    [0] Ninguna partida
    [one] { $count } partida
   *[other] { $count } partidas
}
library-indexing = Aún se están leyendo partidas anteriores…
library-show-more = Ver más partidas
library-select = Seleccionar
library-select-all = Seleccionar todas
library-selected = { $count ->
    [one] { $count } seleccionada
   *[other] { $count } seleccionadas
}
library-done = Listo
library-ask-delete-title = ¿Eliminar las partidas seleccionadas?
library-ask-delete = Se puede deshacer mientras esta página siga abierta.
library-deleted = { $count ->
    [one] { $count } partida eliminada
   *[other] { $count } partidas eliminadas
}
library-undo = Deshacer
library-tag = Etiquetar
library-tags-title = Etiquetas
library-new-tag = Nueva etiqueta
library-add-tag = Añadir
library-progress = { $done } de { $total }
library-share-limit-title = No se pueden compartir tantas partidas a la vez
library-share-limit = Un archivo admite hasta { $most } partidas y { $size } MB. Selecciona menos, o haz una copia de seguridad.

library-import-title = Importar
library-reading = Leyendo…
library-reading-files = Leyendo el archivo { $done } de { $total }…
library-stopped = Detenido. Abre de nuevo los mismos archivos para continuar.
library-added = { $count ->
    [0] No se añadió ninguna partida.
    [one] Se añadió { $count } partida.
   *[other] Se añadieron { $count } partidas.
}
library-updated = { $count ->
    [one] Se actualizó { $count } partida.
   *[other] Se actualizaron { $count } partidas.
}
library-doubles = { $count ->
    [one] { $count } partida ya estaba.
   *[other] { $count } partidas ya estaban.
}
library-sets = { $count ->
    [one] { $count } colección de problemas está ahora en Problemas.
   *[other] { $count } colecciones de problemas están ahora en Problemas.
}
library-unrelated = { $count ->
    [one] { $count } archivo no es un kifu.
   *[other] { $count } archivos no son kifus.
}
library-failed = Sin abrir ({ $count })
library-game-number = Partida { $number }
library-share-all = Compartir todas
library-unreadable = No se puede leer: { $cause }.
library-too-large = Supera los { $size } MB que Hoshi abre de una vez.
library-zip-limit = Un archivo ZIP puede contener hasta { $most } archivos y { $size } MB en total. Este contiene más.
library-zip-damaged = El archivo ZIP está dañado o incompleto.
library-zip-locked = Tiene contraseña, o está comprimido de forma poco habitual. Descomprímelo primero.
library-zip-nested = No se abre un ZIP dentro de otro. Descomprime primero el exterior.

library-backup-title = Copia de seguridad
library-backing-up = Copiando la partida { $done } de { $total }…
library-backup-ready = { $count ->
    [one] La copia está lista, con { $count } partida. Guárdala fuera de este dispositivo.
   *[other] La copia está lista, con { $count } partidas. Guárdala fuera de este dispositivo.
}
library-backup-part = Tus partidas no caben en un archivo de { $size } MB. Guarda la parte { $number } y pasa a la siguiente.
library-backup-contents = Contiene tus partidas, estudios, análisis, problemas, progreso, estadísticas y ajustes, pero no tu sesión. Para restaurarla, ábrela con Hoshi en cualquier dispositivo. Las partidas son archivos SGF que otros programas pueden leer.
library-left-out = { $count ->
    [one] { $count } partida no se puede leer y queda fuera.
   *[other] { $count } partidas no se pueden leer y quedan fuera.
}
library-save = Guardar el archivo
library-next-part = Parte siguiente
library-backup-failed-title = No se puede hacer la copia
library-backup-limit = Una partida, o tus problemas, superaría el límite de { $size } MB.
library-ask-restore = { $count ->
    [one] Es una copia con { $count } partida. Sus partidas, progreso y resultados se suman a los tuyos. No se elimina nada.
   *[other] Es una copia con { $count } partidas. Sus partidas, progreso y resultados se suman a los tuyos. No se elimina nada.
}
library-restore = Restaurar
library-restored = La copia se ha restaurado.
library-backup-newer = Esta copia es de una versión más reciente. Actualiza Hoshi para restaurarla.
library-backup-damaged = La copia está dañada: { $cause }.
