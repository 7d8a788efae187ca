web-description = Juega al go contra la máquina o un amigo. Gratis, sin cuenta y también sin conexión.
web-loading = Preparando el tablero…
web-unsupported = Hoshi no pudo iniciarse. Necesita conexión en la primera visita, y un navegador reciente con JavaScript y WebAssembly activados.

web-elsewhere-title = Hoshi está abierto en otra pestaña
web-elsewhere = Tus partidas están a salvo. Solo se puede jugar en una pestaña a la vez.
web-held = Tus partidas están a salvo, pero la otra pestaña no las ha liberado. Ciérrala y reinténtalo, o sigue sin ellas: entonces no se guardará nada de lo que hagas aquí.
web-go-on-unkept = Seguir sin ellas
web-play-here = Jugar aquí

web-absent-title = Aún no se ha descargado
web-absent = Esta parte de Hoshi aún no está en este dispositivo. Comprueba la conexión e inténtalo de nuevo.

web-link-copied = Se ha copiado el enlace.
web-ready-offline = Listo para jugar sin conexión.

status-downloading = Descargando la IA de la máquina… { $percent } %

offer-heading = Un Máx. más fuerte
offer-absent = Máx. juega mejor con un archivo de IA más grande. Es una descarga de { $size } MB, que se queda en este dispositivo y funciona sin conexión.
offer-download = Descargar ({ $size } MB)
offer-downloading = Descargando… { $percent } % de { $size } MB
offer-no-connection = No se pudo descargar el archivo de IA grande. Comprueba tu conexión.
offer-wrong-sum = El archivo de IA grande llegó dañado y no se guardó.
offer-no-room = No se pudo guardar el archivo de IA grande. Necesita { $size } MB libres.
offer-kept = El archivo de IA grande para Máx. está en este dispositivo ({ $size } MB) y funciona sin conexión.
offer-lost = No se pudo leer el archivo de IA grande, así que Máx. juega con el habitual.
action-remove-large = Quitar la descarga
network-default-ranks = Rango y Auto usan el archivo de IA incluido con Hoshi. Puedes elegir otro modelo de KataGo de hasta 48 MB; uno más grande es más fuerte, pero más lento, y altera los rangos.
