web-description = Juega al go contra la máquina o un amigo. Gratis, sin cuenta y también sin conexión.
web-loading = Preparando el tablero…
web-unsupported = Hoshi no pudo iniciarse. Necesita conexión en la primera visita, y un navegador reciente con JavaScript y WebAssembly activados.

web-elsewhere-title = Hoshi está abierto en otra pestaña
web-elsewhere = Tus partidas están a salvo. Solo se puede jugar en una pestaña a la vez.
web-held = Tus partidas están a salvo, pero la otra pestaña no las ha liberado. Ciérrala y vuelve a intentarlo.
web-play-here = Jugar aquí

web-link-copied = Se ha copiado el enlace.
