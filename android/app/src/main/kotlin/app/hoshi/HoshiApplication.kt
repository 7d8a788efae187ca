package app.hoshi

import android.app.Application
import app.hoshi.core.Event
import app.hoshi.core.LaunchOptions
import java.io.IOException
import java.util.Locale

/** Keeps the core for as long as the process lives, so that a game outlives its window. */
open class HoshiApplication : Application() {
    var core: Core? = null
        protected set

    open fun openCore(): Core = core ?: Core(filesDir, launchOptions()).also {
        packedNetwork()?.let(it::send)
        core = it
    }

    protected open fun launchOptions() = LaunchOptions(Locale.getDefault().toLanguageTag())

    /** A build may have none, and then the core says what is missing. */
    protected open fun packedNetwork(): Event? = try {
        val read = { name: String -> assets.open(name).use { it.readBytes() } }
        Event.SupplyNetwork(read("network.bin"), read("network-licence.txt").decodeToString())
    } catch (_: IOException) {
        null
    }
}
