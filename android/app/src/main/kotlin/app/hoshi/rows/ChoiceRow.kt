package app.hoshi.rows

import android.view.Gravity
import android.widget.RadioButton
import app.hoshi.core.Control
import app.hoshi.core.Row
import app.hoshi.widgets.Children
import app.hoshi.widgets.Column
import app.hoshi.widgets.EvenGrid
import app.hoshi.widgets.Look
import app.hoshi.widgets.MEDIUM
import app.hoshi.widgets.byState
import app.hoshi.widgets.display
import app.hoshi.widgets.enableFor

class ChoiceRow(private val look: Look) : Column(look) {
    private val label = look.label(14f, look.muted)
    private val grid = EvenGrid(context, look.dp(6))
    private val options = Children(grid)

    init {
        setPadding(look.dp(16), look.dp(10), look.dp(16), look.dp(14))
        label.setPadding(0, 0, 0, look.dp(6))
        addView(label)
        addView(grid)
    }

    fun show(row: Row.Choice) = apply {
        label.display(row.label)
        options.arrange(row.options.map { options.reuse(it.id) { Option(look) }.show(it) })
    }
}

/** A radio button to a screen reader, and a segment to the eye. */
private class Option(private val look: Look) : RadioButton(look.context) {
    init {
        buttonDrawable = null
        gravity = Gravity.CENTER
        typeface = MEDIUM
        textSize = 15f
        minWidth = look.dp(48)
        minHeight = look.dp(48)
        setTextColor(byState(android.R.attr.state_checked, look.onAccent, look.text))
        val face = look.rounded(0, 12)
        face.color = byState(android.R.attr.state_checked, look.accent, look.background)
        background = look.pressable(face, 12)
        setPadding(look.dp(4), look.dp(4), look.dp(4), look.dp(4))
    }

    fun show(control: Control) = apply {
        tag = control.id
        display(control.label)
        isChecked = control.selected
        enableFor(control)
        setOnClickListener { look.press(control) }
    }

    /** The core says which option is chosen. */
    override fun toggle() = Unit
}
