package app.hoshi.screens

import android.content.Context
import android.content.res.Configuration
import android.graphics.Color
import android.view.Gravity
import android.view.View
import android.widget.TextView
import app.hoshi.core.OpenException

/** Says why the core cannot start. With no core, there is no palette and no layout to ask for. */
fun failureScreen(context: Context, error: Throwable): View = TextView(context).apply {
    text = when (error) {
        is OpenException.NewerVersion -> "${error.title}\n\n${error.text}"
        is OpenException.Storage -> "${error.title}\n\n${error.text}"
        else -> "${error.cause ?: error}"
    }
    val night = resources.configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK
    setTextColor(if (night == Configuration.UI_MODE_NIGHT_YES) Color.WHITE else Color.BLACK)
    textSize = 17f
    gravity = Gravity.CENTER
    setTextIsSelectable(true)
    val margin = (32 * resources.displayMetrics.density).toInt()
    setPadding(margin, margin, margin, margin)
}
