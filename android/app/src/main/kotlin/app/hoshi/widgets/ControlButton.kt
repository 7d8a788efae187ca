package app.hoshi.widgets

import android.graphics.Color
import android.graphics.drawable.Drawable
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
        val (ink, face) = look.inkAndFace(style)
        setTextColor(ink)
        background = face
    }
}

/** The same button with an icon in place of its label. */
class ControlIconButton(private val look: Look) : IconButton(look) {
    private var style: ControlStyle? = null

    fun showWithFace(control: Control) = show(control).also {
        enableFor(control)
        if (style != control.style) dress(control.style)
        style = control.style
    }

    private fun dress(style: ControlStyle) {
        val (ink, face) = look.inkAndFace(style)
        imageTintList = tint(ink)
        background = face
    }
}

private fun Look.inkAndFace(style: ControlStyle): Pair<Int, Drawable> {
    val (ink, face) = when (style) {
        ControlStyle.PLAIN -> text to rounded(surface, CORNER, outline)
        ControlStyle.PRIMARY -> onAccent to rounded(accent, CORNER)
        ControlStyle.DANGER -> surface to rounded(danger, CORNER)
        ControlStyle.QUIET -> accent to rounded(Color.TRANSPARENT, CORNER)
    }
    return ink to pressable(face, CORNER, ink)
}
