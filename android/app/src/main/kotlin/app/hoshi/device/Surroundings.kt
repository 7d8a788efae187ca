package app.hoshi.device

import android.content.Context
import android.content.res.Configuration
import android.database.ContentObserver
import android.os.Handler
import android.os.Looper
import android.provider.Settings.Global
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityManager.AccessibilityStateChangeListener
import android.view.accessibility.AccessibilityManager.TouchExplorationStateChangeListener
import app.hoshi.core.Environment
import app.hoshi.core.Event
import java.time.OffsetDateTime

val Context.accessibility
    get() = getSystemService(Context.ACCESSIBILITY_SERVICE) as AccessibilityManager

/** Tells the core of the language, the theme, the time zone and the accessibility settings. */
class Surroundings(private val context: Context, private val send: (Event) -> Unit) {
    private val onExploration = TouchExplorationStateChangeListener { report() }
    private val onService = AccessibilityStateChangeListener { report() }
    private val onAnimationScale = object : ContentObserver(Handler(Looper.getMainLooper())) {
        override fun onChange(selfChange: Boolean) = report()
    }

    init {
        context.accessibility.addTouchExplorationStateChangeListener(onExploration)
        context.accessibility.addAccessibilityStateChangeListener(onService)
        val scale = Global.getUriFor(Global.ANIMATOR_DURATION_SCALE)
        context.contentResolver.registerContentObserver(scale, false, onAnimationScale)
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
        // Switch Access and Voice Access need the points too, and do not explore by touch.
        send(Event.ListPoints(context.accessibility.isEnabled))
        // "Remove animations" sets it to zero.
        val scale = Global.getFloat(context.contentResolver, Global.ANIMATOR_DURATION_SCALE, 1f)
        send(Event.AllowMotion(scale > 0))
    }

    fun close() {
        context.accessibility.removeTouchExplorationStateChangeListener(onExploration)
        context.accessibility.removeAccessibilityStateChangeListener(onService)
        context.contentResolver.unregisterContentObserver(onAnimationScale)
    }
}
