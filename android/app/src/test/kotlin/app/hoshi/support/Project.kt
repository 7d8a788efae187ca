package app.hoshi.support

import java.io.File

/** A path that `./x test android` passes in. */
fun given(name: String) =
    File(System.getProperty("hoshi.$name") ?: error("Run the tests with ./x test android"))
