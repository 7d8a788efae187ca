package app.hoshi.device

import android.content.Context
import android.content.res.Configuration
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityManager.TouchExplorationStateChangeListener
import app.hoshi.core.Environment
import app.hoshi.core.Event
import java.time.OffsetDateTime

val Context.accessibility
    get() = getSystemService(Context.ACCESSIBILITY_SERVICE) as AccessibilityManager

/** Tells the core of the language, the theme, the time zone and the screen reader. */
class Surroundings(private val context: Context, private val send: (Event) -> Unit) {
    private val listener = TouchExplorationStateChangeListener { report() }

    init {
        context.accessibility.addTouchExplorationStateChangeListener(listener)
    }

    fun report() {
        val configuration = context.resources.configuration
        val night = configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK
        val environment = Environment(
            locale = configuration.locales[0].toLanguageTag(),
            dark = night == Configuration.UI_MODE_NIGHT_YES,
            screenReader = context.accessibility.isTouchExplorationEnabled,
            utcOffsetMinutes = OffsetDateTime.now().offset.totalSeconds / 60,
        )
        send(Event.Configure(environment))
    }

    fun close() {
        context.accessibility.removeTouchExplorationStateChangeListener(listener)
    }
}
