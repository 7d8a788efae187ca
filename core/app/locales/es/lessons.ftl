title-learn = Aprender
learn-intro = Uno o dos minutos por lección, en el tablero.
learn-begin = Empezar
learn-problems = Resolver problemas
learn-done = Hecha
learn-progress = { $done } de { $total } pasos
learn-title = { $lesson } { $step }/{ $total }
learn-right = ¡Correcto!
learn-wrong = No del todo. Inténtalo otra vez.
learn-choose = Elige la respuesta abajo.
learn-won = ¡Has capturado primero y ganas!
learn-lost = Esta vez gana Blanco.

lesson-liberties = Libertades
    .place = El go se juega en las intersecciones de las líneas. Empieza Negro, y las piedras nunca se mueven. Pon una piedra negra donde quieras.
    .place-done = Eso ya es una jugada. Se juega por turnos, y gana quien rodea más tablero.
    .middle = Los puntos vacíos junto a una piedra, siguiendo las líneas, son sus libertades. ¿Cuántas tiene esta piedra?
    .middle-done = Cuatro: arriba, abajo, a la izquierda y a la derecha. Las diagonales no cuentan.
    .corner = En el borde hay menos líneas. ¿Cuántas libertades tiene esta piedra?
    .corner-done = Dos. Una piedra en el lado tiene tres. Por eso las piedras del borde son más fáciles de capturar.
    .string = Las piedras que se tocan por las líneas forman una cadena y comparten sus libertades. ¿Cuántas tienen las piedras marcadas?
    .string-done = Siete. La piedra blanca ha ocupado la octava.

lesson-capture = Captura
    .one = Una piedra a la que solo le queda una libertad está en atari. Ocupa la última libertad de la piedra blanca.
    .one-done = Una piedra sin libertades queda capturada y sale del tablero.
    .chain = Una cadena se captura entera. Captura las dos piedras blancas.
    .chain-done = Compartían una última libertad y salieron juntas del tablero.
    .escape = Ahora es tu piedra la que está en atari. Añade otra para darle más libertades.
    .escape-done = Juntas tienen tres libertades, y por ahora están a salvo.
    .double = Encuentra la jugada que pone en atari las dos piedras blancas. Luego captura la que Blanco no salve.
    .double-done = Eso ha sido un doble atari.

lesson-capture-go = Atari-go
    .play = Ahora, una partida corta en la que gana quien capture primero. Vigila tus libertades y busca un doble atari.

lesson-suicide = Suicidio
    .forbidden = Intenta jugar entre las cuatro piedras blancas.
    .forbidden-done = Ahí tu piedra no tendría libertades, así que la jugada no está permitida.
    .capturing = Hay una excepción: la jugada que captura. Juega en la última libertad de las piedras blancas.
    .capturing-done = Primero salen del tablero las piedras capturadas, así que tu piedra tiene libertades.

lesson-eyes = Dos ojos
    .safe = Blanco está rodeado, pero tiene dos huecos separados, llamados ojos. Intenta jugar en uno.
    .safe-done = En ambos sería suicidio, y no puedes ocupar los dos a la vez. Un grupo con dos ojos nunca se puede capturar: está vivo.
    .live = Tu grupo tiene sitio para dos ojos. Hazlos.
    .live-done = Dos ojos separados: tu grupo vive.
    .live-wrong = Así no queda sitio para dos ojos. Un solo ojo no basta. Busca el punto que divide tu espacio en dos.
    .kill = Ahora el grupo es de Blanco. Impide que haga dos ojos.
    .kill-done = Blanco solo tiene un ojo y está muerto. No hace falta capturarlo: las piedras muertas se retiran al final.

lesson-ko = Ko
    .take = Captura la piedra marcada.
    .take-done = Ahora tu piedra está en atari de la misma manera. Si Blanco la capturara enseguida, esto podría no acabar nunca. Esta forma se llama ko.
    .retake = Esta vez Blanco acaba de tomar el ko. Intenta retomarlo enseguida.
    .retake-done = Antes debes jugar en otra parte. El cuadrado de línea discontinua muestra dónde no puedes jugar.
    .threat = Pon en atari las tres piedras marcadas. Cuando Blanco las salve, retoma el ko.
    .threat-done = Una jugada así es una amenaza de ko. Blanco debe responderla, o bien cerrar el ko y perder esas piedras.

lesson-false-eyes = Ojos falsos
    .take = Parece que Blanco tiene dos ojos, pero las piedras marcadas no están unidas al resto. Captúralas.
    .take-done = Un ojo es falso si algunas de las piedras que lo rodean se pueden capturar por separado. Blanco solo tiene un ojo verdadero.
    .kill = Haz que uno de los ojos de Blanco sea falso.
    .kill-done = La piedra blanca del borde ha quedado cortada, así que el ojo de al lado es falso. Blanco está muerto.
    .live = Asegúrate de que tus dos ojos sean verdaderos.
    .live-done = Los puntos en diagonal deciden si un ojo es verdadero. En el borde necesitas los dos.

lesson-ladders = Escaleras y redes
    .ladder = Pon en atari la piedra marcada. Cada vez que huya, córtale el paso para dejarla otra vez en atari, hasta capturarla.
    .ladder-done = Ese zigzag es una escalera. Si la piedra atrapada en una es tuya, no huyas.
    .ladder-wrong = Blanco ha escapado. Cada jugada tuya debe ser un atari, puesto delante de las piedras que huyen.
    .net = Aquí una escalera llegaría hasta la otra piedra blanca y fallaría. Atrapa la piedra marcada sin dar atari, cerrándole sus dos salidas.
    .net-then = Blanco está en la red e intenta salir. Bloquea cada intento con un atari, hasta capturar.
    .net-done = Eso es una red. A diferencia de la escalera, no depende de piedras lejanas.
    .net-wrong = Blanco escapa. Busca el punto que toca las dos libertades de Blanco.

lesson-borders = Cerrar fronteras
    .gap = Los puntos vacíos que cercas son tu territorio. El borde también hace de muro. Cierra la brecha del tuyo sin ceder terreno.
    .gap-done = Blanco ya no puede entrar. La izquierda es tu territorio.
    .gap-wrong = Juega pegado al muro blanco. Más atrás cedes puntos, y en cualquier otro sitio Blanco entra.
    .edge = Un muro debe llegar hasta el mismo borde. Termina el tuyo.
    .edge-done = Blanco ya no puede entrar. La izquierda es tu territorio.
    .edge-wrong = Juega pegado al muro blanco. Más atrás cedes puntos, y en cualquier otro sitio Blanco entra.
    .pass = Todas las fronteras están cerradas. Una piedra en tu zona no gana nada, y una en la de Blanco sería capturada. Así que pasa.
    .pass-done = Cuando pasan los dos jugadores, se cuentan los puntos.

lesson-counting = El recuento
    .territory = La piedra gris está muerta y pasa a ser tu prisionera. Los cuadraditos señalan el territorio. ¿Cuántos puntos rodeas?
    .japanese = El recuento japonés suma tus prisioneros a tu territorio. ¿Cuántos puntos tienes?
    .japanese-done = 18, y Blanco tiene 17. Ganas por uno.
    .chinese = El recuento chino suma tus piedras vivas a tu territorio, y no cuenta los prisioneros. ¿Cuántos puntos tienes?
    .chinese-done = 25, y Blanco tiene 24. Otra vez ganas por uno: los dos recuentos casi siempre dan el mismo ganador.
    .komi = En una partida real, Blanco recibe además unos siete puntos, llamados komi, por jugar en segundo lugar. Hoshi cuenta por ti, de las dos formas.

lesson-corners = Primero las esquinas
    .compare = Cada uno de estos muros rodea cuatro puntos. En la esquina hicieron falta cuatro piedras, y en el lado, seis. ¿Cuántas en el centro?
    .compare-done = Así que ocupa primero las esquinas, luego los lados y por último el centro.
    .open = Abre la partida en una esquina, en la tercera o la cuarta línea desde ambos bordes.
    .open-done = Más cerca del borde conseguirías muy poco. Más lejos, no tendrías control sobre la esquina.

lesson-first-game = Tu primera partida
    .start = Ya sabes lo suficiente para una partida de verdad en 9×9, contra un principiante. Hoshi te avisará de los ataris y de las fronteras abiertas; puedes desactivarlo en los ajustes. La bombilla te da una pista. Al terminar, elige «Analizar».

lesson-seki = Seki
    .make = Tus dos piedras marcadas no pueden hacer ojos dentro del grupo blanco. Únelas y mira qué pasa.
    .make-done = Quedan dos libertades, y los dos bandos las comparten.
    .stand = Si Blanco ocupa una, lo capturas. Si la ocupas tú, Blanco captura cuatro piedras y vive. Así que nadie juega ahí, y los dos grupos viven. Esto es un seki.

lesson-superko = Superko
    .give = Un último caso, poco común. Añade una piedra a la marcada, en la esquina, y mira qué hace Blanco.
    .give-done = Blanco ha capturado las dos. Antes tenías ahí una piedra, y los puntos de al lado estaban vacíos.
    .superko = Has añadido una piedra en la esquina, y Blanco ha capturado las dos. Intenta capturar la piedra blanca que lo hizo.
    .superko-done = El tablero quedaría igual que hace tres jugadas. La regla del superko lo prohíbe. Las reglas japonesas y coreanas no la tienen.
