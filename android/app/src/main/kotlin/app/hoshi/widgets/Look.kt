package app.hoshi.widgets

import android.content.Context
import android.content.res.ColorStateList
import android.graphics.Color
import android.graphics.Typeface
import android.graphics.drawable.Drawable
import android.graphics.drawable.GradientDrawable
import android.graphics.drawable.RippleDrawable
import android.os.Build
import android.view.View
import android.widget.TextView
import app.hoshi.Core
import app.hoshi.compat.Api28
import app.hoshi.core.Control
import app.hoshi.core.Event
import app.hoshi.core.NameField
import app.hoshi.core.Palette
import kotlin.math.roundToInt

val MEDIUM: Typeface = Typeface.create("sans-serif-medium", Typeface.NORMAL)

/** What every widget is made from: the core's colours, and the way back to the core. */
class Look(val context: Context, val palette: Palette, private val core: Core) {
    val background = palette.background.toInt()
    val surface = palette.surface.toInt()
    val outline = palette.outline.toInt()
    val text = palette.text.toInt()
    val muted = palette.muted.toInt()
    val accent = palette.accent.toInt()
    val onAccent = palette.onAccent.toInt()
    val danger = palette.danger.toInt()

    fun send(event: Event) = core.send(event)

    /** The core may drop it as half of a double tap, so no widget changes until a view says so. */
    fun press(control: Control) = send(Event.Press(control.id))

    /** Waits, so that no view that is shown from now on has an older text. */
    fun edit(field: NameField, text: String) {
        send(Event.Edit(field, text))
        core.settledView()
    }

    fun dp(length: Int) = (length * context.resources.displayMetrics.density).roundToInt()

    fun label(size: Float, color: Int = text, face: Typeface = Typeface.DEFAULT) =
        TextView(context).apply {
            textSize = size
            typeface = face
            setTextColor(color)
        }

    fun heading(size: Float, color: Int = text) = label(size, color, MEDIUM).also {
        if (Build.VERSION.SDK_INT >= 28) Api28.markAsHeading(it)
    }

    fun rounded(color: Int, corner: Int, border: Int? = null) = GradientDrawable().apply {
        setColor(color)
        cornerRadius = dp(corner).toFloat()
        if (border != null) setStroke(dp(1), border)
    }

    /** Answers a touch, and shows the keyboard's focus. */
    fun pressable(face: Drawable?, corner: Int, ink: Int = text) =
        RippleDrawable(ColorStateList.valueOf(ink.faded(0.2f)), face, rounded(Color.BLACK, corner))
}

fun Int.faded(opacity: Float) = (this and 0xFFFFFF) or ((255 * opacity).roundToInt() shl 24)

fun byState(state: Int, on: Int, off: Int) =
    ColorStateList(arrayOf(intArrayOf(state), intArrayOf()), intArrayOf(on, off))

fun View.enableFor(control: Control) {
    isEnabled = control.enabled
    alpha = if (control.enabled) 1f else 0.4f
}

/** Setting the same text again would cost a layout, and a screen reader might repeat it. */
fun TextView.display(words: String) {
    if (text.toString() != words) text = words
}
