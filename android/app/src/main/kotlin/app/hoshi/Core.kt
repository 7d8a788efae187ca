package app.hoshi

import android.os.Handler
import android.os.Looper
import app.hoshi.core.AppView
import app.hoshi.core.Assets
import app.hoshi.core.Effect
import app.hoshi.core.Event
import app.hoshi.core.Hoshi
import app.hoshi.core.LaunchOptions
import app.hoshi.core.ViewListener
import app.hoshi.core.builtInServer
import app.hoshi.online.HttpClient
import java.io.File

/** The Rust core as the main thread sees it. */
class Core(folder: File, launch: LaunchOptions, assets: Assets) {
    interface Window {
        fun show(view: AppView)

        fun play(effect: Effect)
    }

    var window: Window? = null

    private val mainThread = Handler(Looper.getMainLooper())

    private val http = HttpClient(::send)

    @Volatile
    private var latest: AppView

    private val listener = object : ViewListener {
        override fun show(view: AppView, effects: List<Effect>) {
            latest = view
            // A move must reach the server even if the window has gone.
            effects.filterIsInstance<Effect.Courier>().forEach { http.carry(it.order) }
            // If views come faster than frames, only the newest is shown. No effect is lost.
            mainThread.post {
                window?.show(latest)
                effects.forEach { window?.play(it) }
            }
        }
    }

    val hoshi = Hoshi.withAssets(folder.path, launch, listener, assets)

    init {
        latest = hoshi.view()
        send(Event.SupplyServer(builtInServer(), isOwnSite = false))
    }

    fun send(event: Event): Unit = hoshi.dispatch(event)

    fun close() {
        http.close()
        hoshi.close()
    }

    /** Waits for the events sent so far, though never for the computer. */
    fun settledView(): AppView {
        hoshi.waitForEvents()
        return latest
    }
}
