package app.hoshi

import android.app.Application
import app.hoshi.core.Assets
import app.hoshi.core.Event
import app.hoshi.core.LaunchOptions
import app.hoshi.core.noteCrash
import java.io.IOException
import java.util.Locale

/** Keeps the core for as long as the process lives, so that a game outlives its window. */
open class HoshiApplication :
    Application(),
    Assets {
    var core: Core? = null
        protected set

    override fun onCreate() {
        super.onCreate()
        val system = Thread.getDefaultUncaughtExceptionHandler()
        Thread.setDefaultUncaughtExceptionHandler(crashHandler(system))
    }

    /** It keeps the failure for the About page, unless the core itself is what has failed. */
    fun crashHandler(next: Thread.UncaughtExceptionHandler?) =
        Thread.UncaughtExceptionHandler { thread, error ->
            runCatching { noteCrash(filesDir.path, error.stackTraceToString()) }
            next?.uncaughtException(thread, error)
        }

    open fun openCore(): Core = core ?: Core(filesDir, launchOptions(), this).also {
        packedNetwork()?.let(it::send)
        core = it
    }

    protected open fun launchOptions() = LaunchOptions(Locale.getDefault().toLanguageTag())

    override fun read(name: String): ByteArray? = try {
        assets.open(name).use { it.readBytes() }
    } catch (_: IOException) {
        null
    }

    /** A build may have none, and then the core says what is missing. */
    private fun packedNetwork(): Event? {
        val licence = read("network-licence.txt")?.decodeToString() ?: return null
        return read("network.bin")?.let { Event.SupplyNetwork(it, licence) }
    }
}
