web-description = Juega al go contra la máquina o un amigo. Gratis, sin cuenta y también sin conexión.
web-loading = Preparando el tablero…
web-unsupported = Hoshi no pudo iniciarse. Necesita conexión en la primera visita, y un navegador reciente con JavaScript y WebAssembly activados.

web-elsewhere-title = Hoshi está abierto en otra pestaña
web-elsewhere = Tus partidas están a salvo. Solo se puede jugar en una pestaña a la vez.
web-held = Tus partidas están a salvo, pero la otra pestaña no las ha liberado. Ciérrala y reinténtalo, o sigue sin ellas: entonces no se guardará nada de lo que hagas aquí.
web-go-on-unkept = Seguir sin ellas
web-play-here = Jugar aquí

web-link-copied = Se ha copiado el enlace.
web-ready-offline = Listo para jugar sin conexión.

status-downloading = Descargando la IA de la máquina… { $percent } %
