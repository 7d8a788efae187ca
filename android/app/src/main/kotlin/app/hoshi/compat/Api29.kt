package app.hoshi.compat

import android.graphics.Rect
import android.os.PowerManager
import android.view.View
import app.hoshi.core.Heat

object Api29 {
    /** Gives the view the touches in [area] that the system would take for its back gesture. */
    fun keepGestures(view: View, area: Rect?) {
        val areas = listOfNotNull(area)
        if (view.systemGestureExclusionRects != areas) view.systemGestureExclusionRects = areas
    }

    fun heat(manager: PowerManager) = when (manager.currentThermalStatus) {
        PowerManager.THERMAL_STATUS_NONE -> Heat.NORMAL
        PowerManager.THERMAL_STATUS_LIGHT -> Heat.WARM
        else -> Heat.HOT
    }

    /** Returns a function that ends the watch, or null if the system refuses one. */
    fun watchHeat(manager: PowerManager, onChange: () -> Unit): (() -> Unit)? {
        val listener = PowerManager.OnThermalStatusChangedListener { onChange() }
        try {
            manager.addThermalStatusListener(listener)
        } catch (_: RuntimeException) {
            return null
        }
        return { manager.removeThermalStatusListener(listener) }
    }
}
