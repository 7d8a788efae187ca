package app.hoshi.compat

import android.app.Activity
import android.os.Build
import android.window.OnBackInvokedCallback
import android.window.OnBackInvokedDispatcher.PRIORITY_DEFAULT
import app.hoshi.screens.BackGesture

object Api33 {
    /** Returns a function that gives the back gesture to the app, or returns it to the system. */
    fun backSwitch(activity: Activity, gesture: BackGesture): (Boolean) -> Unit {
        val callback = if (Build.VERSION.SDK_INT >= 34) {
            Api34.animatedBack(gesture)
        } else {
            OnBackInvokedCallback { gesture.complete() }
        }
        val dispatcher = activity.onBackInvokedDispatcher
        return { intercept ->
            if (intercept) {
                dispatcher.registerOnBackInvokedCallback(PRIORITY_DEFAULT, callback)
            } else {
                dispatcher.unregisterOnBackInvokedCallback(callback)
            }
        }
    }
}
