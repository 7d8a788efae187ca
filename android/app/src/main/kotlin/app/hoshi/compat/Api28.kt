package app.hoshi.compat

import android.view.View

object Api28 {
    fun markAsHeading(view: View) {
        view.isAccessibilityHeading = true
    }
}
