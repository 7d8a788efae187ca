package app.hoshi.screens

import android.view.View

/** Lets the screen give way under a back gesture, and return if the gesture is given up. */
class BackGesture(private val stage: View, private val goBack: () -> Unit) {
    fun follow(progress: Float) {
        stage.animate().cancel()
        stage.scaleX = 1 - 0.1f * progress
        stage.scaleY = stage.scaleX
        stage.alpha = 1 - 0.5f * progress
    }

    fun cancel() {
        stage.animate().scaleX(1f).scaleY(1f).alpha(1f).duration = 150
    }

    fun complete() {
        cancel()
        goBack()
    }
}
