package app.hoshi.support

import android.os.Build
import app.hoshi.HoshiApplication
import app.hoshi.core.Event
import app.hoshi.core.LaunchOptions
import java.util.concurrent.CopyOnWriteArrayList

/** The real application, with a computer that is quick and always plays alike. */
class TestApplication : HoshiApplication() {
    var options = LaunchOptions("en", seed = 1u, threads = 1u, playouts = 100u, paceMillis = 0u)

    /** Off for most tests, so that they pass alike in a build that has no network. */
    var hasNetwork = false

    val assetsRead = CopyOnWriteArrayList<String>()

    /** From here on, the core's stopwatch moves only when a test says so. */
    override fun openCore() = core ?: super.openCore().apply { send(Event.Elapse(0)) }

    override fun launchOptions() = options

    override fun read(name: String) =
        if (hasNetwork) super.read(name)?.also { assetsRead += name } else null

    override fun onCreate() {
        // Each test has an application, and they all share one process.
        val own = Thread.getDefaultUncaughtExceptionHandler()
        super.onCreate()
        Thread.setDefaultUncaughtExceptionHandler(own)
        // Robolectric does not read this flag from the manifest.
        if (Build.VERSION.SDK_INT >= 33) applicationInfo.setEnableOnBackInvokedCallback(true)
    }

    /** Leaves nothing but what is on the disk, as the end of the process would. */
    fun loseCore() {
        core?.window = null
        core?.close()
        core = null
    }
}
