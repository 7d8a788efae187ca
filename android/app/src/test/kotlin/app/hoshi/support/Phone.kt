package app.hoshi.support

import android.content.Intent
import android.net.Uri
import android.os.Bundle
import android.os.Looper
import android.view.View
import android.view.ViewGroup
import android.widget.TextView
import app.hoshi.Core
import app.hoshi.MainActivity
import app.hoshi.core.AppView
import app.hoshi.core.BoardScreen
import app.hoshi.core.Effect
import app.hoshi.core.Event
import app.hoshi.core.ScreenContent
import app.hoshi.screens.Stage
import org.junit.rules.ExternalResource
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowDialog
import java.time.Duration

/** The system around the real activity: it launches, turns, stops and kills the app. */
class Phone : ExternalResource() {
    val application get() = RuntimeEnvironment.getApplication() as TestApplication
    private var controller: ActivityController<MainActivity>? = null
    val activity: MainActivity get() = controller!!.get()
    val core: Core get() = application.core!!

    /** What the core's listener has passed to the activity since the launch. */
    val effects = mutableListOf<Effect>()

    /** The file that a scenario has shared last. */
    var shared: Uri? = null

    val view: AppView get() = core.hoshi.view()
    val board: BoardScreen get() = (view.content as ScreenContent.Board).board

    val stage: View get() = activity.window.decorView.descendants().single { it is Stage }

    /** The window that takes touches: a dialog's, if one is open. */
    val window: View
        get() {
            val dialog = ShadowDialog.getLatestDialog()?.takeIf { it.isShowing }
            return (dialog?.window ?: activity.window).decorView
        }

    fun launch(intent: Intent? = null, state: Bundle? = null) = apply {
        effects.clear()
        controller = Robolectric.buildActivity(MainActivity::class.java, intent)
        if (state == null) controller!!.setup() else controller!!.setup(state)
        settle()
    }

    /** Lets the core handle its events and the screen come to rest. The computer may think on. */
    fun settle() {
        overhear()
        Thread.getAllStackTraces().keys.filter { it.name in HELPERS }.forEach { it.join() }
        repeat(2) {
            application.core?.hoshi?.waitForEvents()
            shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(400))
        }
    }

    fun waitForComputer() {
        core.hoshi.waitUntilIdle()
        settle()
    }

    private fun overhear() {
        val shell = application.core?.window?.takeIf { it !is Overheard } ?: return
        core.window = Overheard(shell)
    }

    private inner class Overheard(private val shell: Core.Window) : Core.Window {
        override fun show(view: AppView) = shell.show(view)

        override fun play(effect: Effect) = shell.play(effect).also { effects += effect }
    }

    fun rotate() {
        val isUpright = activity.resources.configuration.run { screenWidthDp < screenHeightDp }
        reconfigure(if (isUpright) "+land" else "+port")
    }

    /** The system makes the activity anew, unless its manifest says that it copes. */
    fun reconfigure(qualifiers: String) {
        RuntimeEnvironment.setQualifiers(qualifiers)
        val before = activity
        controller!!.configurationChange()
        if (activity !== before) controller!!.visible()
        settle()
    }

    fun recreate() {
        controller!!.recreate()
        settle()
    }

    fun deliver(intent: Intent) {
        controller!!.newIntent(intent)
        settle()
    }

    fun background() {
        controller!!.pause().stop()
        settle()
    }

    fun foreground() {
        controller!!.restart().resume()
        settle()
    }

    fun relaunch() {
        val state = Bundle()
        val intent = activity.intent
        controller!!.pause().stop().saveInstanceState(state)
        application.loseCore()
        controller!!.destroy()
        launch(intent, state)
    }

    /** The process dies with the app on the screen, so the core is told nothing. */
    fun kill() {
        val intent = activity.intent
        application.loseCore()
        controller!!.destroy()
        launch(intent, Bundle())
    }

    fun reinstall() {
        quit()
        application.filesDir.listFiles()!!.forEach { it.deleteRecursively() }
        launch()
    }

    fun elapse(millis: Int) {
        core.send(Event.Elapse(millis))
        settle()
    }

    fun quit() {
        controller?.close()
        controller = null
        application.loseCore()
    }

    override fun after() = quit()

    fun find(id: String): View =
        window.findViewWithTag(id) ?: throw AssertionError("There is no $id among:\n${words()}")

    /** All that is written on the screen, or would be spoken. */
    fun words(): String = window.descendants().filter { it.isShown }
        .flatMap { listOfNotNull((it as? TextView)?.text, it.contentDescription) }
        .joinToString("\n")

    private companion object {
        val HELPERS = setOf("hoshi-record", "hoshi-sounds")
    }
}

fun View.descendants(): List<View> = listOf(this) +
    if (this is ViewGroup) {
        List(childCount, ::getChildAt).flatMap {
            it.descendants()
        }
    } else {
        emptyList()
    }
