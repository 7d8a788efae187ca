package app.hoshi.board

import android.graphics.Canvas
import android.view.View
import android.widget.Button
import android.widget.FrameLayout
import app.hoshi.core.BoardShape
import app.hoshi.core.Control
import app.hoshi.core.Strip
import app.hoshi.widgets.Children
import app.hoshi.widgets.Look
import app.hoshi.widgets.place

/** Controls that the core draws, under buttons that show only a press or the focus. */
class StripView(private val look: Look) : FrameLayout(look.context) {
    private val painter = Painter()
    private val buttons = Children(this)
    private var shapes = emptyList<BoardShape>()

    init {
        setWillNotDraw(false)
    }

    fun show(strip: Strip) = apply {
        place(strip.frame)
        contentDescription = strip.description
        if (strip.shapes != shapes) invalidate()
        shapes = strip.shapes
        buttons.arrange(
            strip.controls.map { (frame, control) ->
                buttons.reuse(control.id) { ClearButton(look) }.show(control).apply {
                    place(frame.copy(x = frame.x - strip.frame.x, y = frame.y - strip.frame.y))
                }
            },
        )
    }

    override fun onDraw(canvas: Canvas) {
        canvas.save()
        canvas.translate(-left.toFloat(), -top.toFloat())
        painter.draw(canvas, shapes)
        canvas.restore()
    }
}

private class ClearButton(private val look: Look) : View(look.context) {
    init {
        isFocusable = true
        background = look.pressable(null, 12)
    }

    fun show(control: Control) = apply {
        tag = control.id
        contentDescription = control.label
        tooltipText = control.label
        isEnabled = control.enabled
        isSelected = control.selected
        setOnClickListener { look.press(control) }
    }

    override fun getAccessibilityClassName(): CharSequence = Button::class.java.name
}
