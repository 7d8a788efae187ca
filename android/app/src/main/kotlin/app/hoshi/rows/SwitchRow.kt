package app.hoshi.rows

import android.graphics.Color
import android.text.SpannableStringBuilder
import android.text.Spanned
import android.text.style.ForegroundColorSpan
import android.text.style.RelativeSizeSpan
import android.text.style.TypefaceSpan
import android.widget.Switch
import app.hoshi.core.Control
import app.hoshi.core.Row
import app.hoshi.widgets.Look
import app.hoshi.widgets.byState
import app.hoshi.widgets.enableFor

private const val ON = android.R.attr.state_checked

/** The whole row is the switch, so it is one target for a thumb and one stop for a screen reader. */
class SwitchRow(private val look: Look) : Switch(look.context) {
    private var shown: Control? = null

    init {
        textSize = 16f
        setTextColor(look.text)
        background = look.pressable(null, 0)
        setPadding(look.dp(16), look.dp(12), look.dp(16), look.dp(12))
        switchPadding = look.dp(16)
        switchMinWidth = 0
        thumbDrawable = look.rounded(0, 13).apply {
            color = byState(ON, look.onAccent, look.muted)
            setSize(look.dp(26), look.dp(26))
            setStroke(look.dp(7), Color.TRANSPARENT)
        }
        trackDrawable = look.rounded(0, 13).apply { color = byState(ON, look.accent, look.outline) }
    }

    fun show(row: Row.Switch) = apply {
        val control = row.control
        shown = control
        if (isChecked != control.selected) slideTo(control.selected)
        enableFor(control)
        tag = control.id
        val words = SpannableStringBuilder()
            .append(
                control.label,
                TypefaceSpan("sans-serif-medium"),
                Spanned.SPAN_EXCLUSIVE_EXCLUSIVE,
            )
            .append("\n")
            .append(row.detail, ForegroundColorSpan(look.muted), Spanned.SPAN_EXCLUSIVE_EXCLUSIVE)
        words.setSpan(RelativeSizeSpan(0.875f), control.label.length + 1, words.length, 0)
        if (text.toString() != words.toString()) text = words
    }

    /** A tap, a drag and a screen reader all end here. Only the core's view flips the switch. */
    override fun setChecked(checked: Boolean) {
        if (checked != isChecked) shown?.let { look.press(it) }
        slideTo(isChecked)
    }

    private fun slideTo(checked: Boolean) = super.setChecked(checked)
}
