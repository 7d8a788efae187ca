package app.hoshi.device

import android.os.Build
import android.view.HapticFeedbackConstants
import android.view.View
import app.hoshi.core.HapticCue

/** A view's own feedback needs no permission, and follows the system's setting. */
fun vibrate(view: View, cue: HapticCue) {
    val refusal = if (Build.VERSION.SDK_INT >= 30) {
        HapticFeedbackConstants.REJECT
    } else {
        HapticFeedbackConstants.LONG_PRESS
    }
    val feedback = when (cue) {
        HapticCue.TICK -> HapticFeedbackConstants.CLOCK_TICK
        HapticCue.STONE -> HapticFeedbackConstants.VIRTUAL_KEY
        HapticCue.REFUSAL -> refusal
    }
    view.performHapticFeedback(feedback)
}

/** A live region would not do: it says nothing when the same words come twice. */
@Suppress("DEPRECATION")
fun announce(view: View, text: String) = view.announceForAccessibility(text)
