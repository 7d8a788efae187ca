package app.hoshi

import android.os.Handler
import android.os.Looper
import app.hoshi.core.AppView
import app.hoshi.core.Effect
import app.hoshi.core.Event
import app.hoshi.core.Hoshi
import app.hoshi.core.LaunchOptions
import app.hoshi.core.ViewListener
import java.io.File

/** The Rust core as the main thread sees it. */
class Core(folder: File, launch: LaunchOptions) {
    interface Window {
        fun show(view: AppView)

        fun play(effect: Effect)
    }

    var window: Window? = null

    private val mainThread = Handler(Looper.getMainLooper())

    @Volatile
    private var latest: AppView

    private val listener = object : ViewListener {
        override fun show(view: AppView, effects: List<Effect>) {
            latest = view
            // If views come faster than frames, only the newest is shown. No effect is lost.
            mainThread.post {
                window?.show(latest)
                effects.forEach { window?.play(it) }
            }
        }
    }

    val hoshi = Hoshi(folder.path, launch, listener)

    init {
        latest = hoshi.view()
    }

    fun send(event: Event) = hoshi.dispatch(event)

    /** Waits for the events sent so far, though never for the computer. */
    fun settledView(): AppView {
        hoshi.waitForEvents()
        return latest
    }
}
