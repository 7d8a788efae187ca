package app.hoshi.compat

import android.window.BackEvent
import android.window.OnBackAnimationCallback
import android.window.OnBackInvokedCallback
import app.hoshi.screens.BackGesture

object Api34 {
    fun animatedBack(gesture: BackGesture): OnBackInvokedCallback =
        object : OnBackAnimationCallback {
            override fun onBackProgressed(event: BackEvent) = gesture.follow(event.progress)

            override fun onBackCancelled() = gesture.cancel()

            override fun onBackInvoked() = gesture.complete()
        }
}
