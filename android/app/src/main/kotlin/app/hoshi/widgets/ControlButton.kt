package app.hoshi.widgets

import android.graphics.Color
import android.widget.Button
import app.hoshi.core.Control
import app.hoshi.core.ControlStyle

private const val CORNER = 16

class ControlButton(private val look: Look) : Button(look.context) {
    private var style: ControlStyle? = null

    init {
        isAllCaps = false
        typeface = MEDIUM
        textSize = 16f
        stateListAnimator = null
        minHeight = look.dp(52)
        setPadding(look.dp(10), look.dp(4), look.dp(10), look.dp(4))
    }

    fun show(control: Control) = apply {
        tag = control.id
        display(control.label)
        enableFor(control)
        setOnClickListener { look.press(control) }
        if (style != control.style) dress(control.style)
        style = control.style
    }

    private fun dress(style: ControlStyle) {
        val (ink, face) = when (style) {
            ControlStyle.PLAIN -> look.text to look.rounded(look.surface, CORNER, look.outline)
            ControlStyle.PRIMARY -> look.onAccent to look.rounded(look.accent, CORNER)
            ControlStyle.DANGER -> look.surface to look.rounded(look.danger, CORNER)
            ControlStyle.QUIET -> look.accent to look.rounded(Color.TRANSPARENT, CORNER)
        }
        setTextColor(ink)
        background = look.pressable(face, CORNER, ink)
    }
}
