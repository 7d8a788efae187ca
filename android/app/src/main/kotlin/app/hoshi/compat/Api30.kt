package app.hoshi.compat

import android.graphics.Rect
import android.view.Window
import android.view.WindowInsets
import android.view.WindowInsetsController

object Api30 {
    fun covered(insets: WindowInsets): Rect {
        val kinds = WindowInsets.Type.systemBars() or
            WindowInsets.Type.displayCutout() or
            WindowInsets.Type.ime()
        return insets.getInsets(kinds).run { Rect(left, top, right, bottom) }
    }

    @Suppress("DEPRECATION")
    fun drawEdgeToEdge(window: Window, dark: Boolean) {
        window.setDecorFitsSystemWindows(false)
        val light = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS or
            WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS
        window.decorView.windowInsetsController?.setSystemBarsAppearance(
            if (dark) 0 else light,
            light,
        )
    }
}
