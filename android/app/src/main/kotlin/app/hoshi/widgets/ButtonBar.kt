package app.hoshi.widgets

import app.hoshi.core.Control

/** Buttons of equal width: side by side, or one above the other if their labels need it. */
class ButtonBar(private val look: Look) : EvenGrid(look.context, look.dp(10)) {
    private val buttons = Children(this)

    fun show(controls: List<Control>) = apply {
        buttons.arrange(controls.map { buttons.reuse(it.id) { ControlButton(look) }.show(it) })
    }
}
