package app.hoshi.rows

import app.hoshi.core.Row
import app.hoshi.widgets.Column
import app.hoshi.widgets.IconButton
import app.hoshi.widgets.Line
import app.hoshi.widgets.Look
import app.hoshi.widgets.MEDIUM
import app.hoshi.widgets.display
import app.hoshi.widgets.separate
import app.hoshi.widgets.stretched

class StepperRow(look: Look) : Line(look) {
    private val label = look.label(14f, look.muted)
    private val value = look.label(17f, face = MEDIUM)
    private val less = IconButton(look)
    private val more = IconButton(look)

    init {
        setPadding(look.dp(16), look.dp(10), look.dp(16), look.dp(10))
        separate(look, 6)
        value.accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
        addView(Column(look).apply { listOf(label, value).forEach(::addView) }, stretched())
        for (button in listOf(less, more)) {
            button.background = look.pressable(look.rounded(look.background, 12), 12)
            addView(button, look.dp(56), look.dp(48))
        }
    }

    fun show(row: Row.Stepper) = apply {
        label.display(row.label)
        value.display(row.value)
        less.show(row.decrease)
        more.show(row.increase)
    }
}
