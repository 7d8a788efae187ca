package app.hoshi

import android.app.Application
import app.hoshi.core.LaunchOptions
import java.util.Locale

/** Keeps the core for as long as the process lives, so that a game outlives its window. */
open class HoshiApplication : Application() {
    var core: Core? = null
        protected set

    fun openCore(): Core = core ?: Core(filesDir, launchOptions()).also { core = it }

    protected open fun launchOptions() = LaunchOptions(Locale.getDefault().toLanguageTag())
}
