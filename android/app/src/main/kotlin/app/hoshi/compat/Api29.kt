package app.hoshi.compat

import android.graphics.Rect
import android.view.View

object Api29 {
    /** Gives the view the touches in [area] that the system would take for its back gesture. */
    fun keepGestures(view: View, area: Rect?) {
        val areas = listOfNotNull(area)
        if (view.systemGestureExclusionRects != areas) view.systemGestureExclusionRects = areas
    }
}
