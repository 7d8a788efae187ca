package app.hoshi.widgets

import android.view.Gravity
import android.view.View
import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.widget.FrameLayout
import android.widget.LinearLayout
import app.hoshi.core.Frame
import kotlin.math.roundToInt

open class Column(look: Look) : LinearLayout(look.context) {
    init {
        orientation = VERTICAL
    }
}

open class Line(look: Look) : LinearLayout(look.context) {
    init {
        gravity = Gravity.CENTER_VERTICAL
        isBaselineAligned = false
    }
}

/** For the child of a [Line] that takes the width that the others leave. */
fun stretched(height: Int = WRAP_CONTENT) = LinearLayout.LayoutParams(0, height, 1f)

fun LinearLayout.separate(look: Look, gap: Int) {
    dividerDrawable = look.rounded(0, 0).apply { setSize(look.dp(gap), look.dp(gap)) }
    showDividers = LinearLayout.SHOW_DIVIDER_MIDDLE
}

var View.isPresent: Boolean
    get() = visibility == View.VISIBLE
    set(present) {
        visibility = if (present) View.VISIBLE else View.GONE
    }

/** Puts the child of a `FrameLayout` that fills the window where the core wants it. */
fun View.place(frame: Frame) {
    isPresent = frame.width > 0 && frame.height > 0
    val left = frame.x.roundToInt()
    val top = frame.y.roundToInt()
    val width = (frame.x + frame.width).roundToInt() - left
    val height = (frame.y + frame.height).roundToInt() - top
    val old = layoutParams as? FrameLayout.LayoutParams
    if (old?.leftMargin != left || old.topMargin != top || old.width != width ||
        old.height != height
    ) {
        layoutParams = FrameLayout.LayoutParams(width, height).apply { setMargins(left, top, 0, 0) }
    }
}
