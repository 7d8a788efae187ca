@file:Suppress("DEPRECATION")

package app.hoshi.device

import android.graphics.Rect
import android.graphics.drawable.ColorDrawable
import android.os.Build
import android.view.View
import android.view.Window
import android.view.WindowInsets
import app.hoshi.compat.Api30
import app.hoshi.widgets.Look

/** Lets the app's background run beneath the system bars, whose icons must stand out from it. */
fun drawEdgeToEdge(window: Window, look: Look) {
    window.setBackgroundDrawable(ColorDrawable(look.background))
    val beneathBars = View.SYSTEM_UI_FLAG_LAYOUT_STABLE or
        View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN or
        View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION
    val darkIcons = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR or View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR
    window.decorView.systemUiVisibility = beneathBars or if (look.palette.dark) 0 else darkIcons
    if (Build.VERSION.SDK_INT >= 30) Api30.drawEdgeToEdge(window, look.palette.dark)
}

/** How much of each edge the bars, a cut-out and the keyboard cover. */
fun covered(insets: WindowInsets): Rect = if (Build.VERSION.SDK_INT >= 30) {
    Api30.covered(insets)
} else {
    insets.run {
        Rect(
            systemWindowInsetLeft,
            systemWindowInsetTop,
            systemWindowInsetRight,
            systemWindowInsetBottom,
        )
    }
}
