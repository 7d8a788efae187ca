package app.hoshi.rows

import android.graphics.Color
import android.text.SpannableStringBuilder
import android.text.Spanned
import android.text.style.ForegroundColorSpan
import android.text.style.RelativeSizeSpan
import android.text.style.TypefaceSpan
import android.widget.Switch
import app.hoshi.core.Row
import app.hoshi.widgets.Look
import app.hoshi.widgets.byState

private const val ON = android.R.attr.state_checked

/** The whole row is the switch, so it is one target for a thumb and one stop for a screen reader. */
class SwitchRow(private val look: Look) : Switch(look.context) {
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
        setOnCheckedChangeListener(null)
        isChecked = control.selected
        setOnCheckedChangeListener { _, _ -> look.send(control.event) }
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
}
