package app.hoshi.board

import android.graphics.Canvas
import android.view.MotionEvent
import android.view.View
import android.widget.Button
import app.hoshi.core.BoardShape
import app.hoshi.core.Frame
import app.hoshi.core.Graph
import app.hoshi.core.PlayerPanel
import app.hoshi.widgets.Look
import app.hoshi.widgets.place

/** A player, or the graph of a review. */
class PanelView(private val look: Look) : View(look.context) {
    private val painter = Painter()
    private var shapes = emptyList<BoardShape>()

    fun show(panel: PlayerPanel) = apply {
        show(panel.frame, panel.shapes, panel.description)
        rotation = if (panel.upsideDown) 180f else 0f
        val control = panel.control
        tag = control?.id
        setOnClickListener(control?.let { OnClickListener { look.press(control) } })
        isClickable = control != null
        isEnabled = control?.enabled != false
    }

    fun show(graph: Graph) = apply { show(graph.frame, graph.shapes, graph.description) }

    private fun show(frame: Frame, next: List<BoardShape>, description: String) {
        place(frame)
        contentDescription = description
        if (next != shapes) invalidate()
        shapes = next
    }

    /** A clock's button acts as the finger goes down. */
    override fun onTouchEvent(event: MotionEvent): Boolean {
        if (isClickable && isEnabled && event.actionMasked == MotionEvent.ACTION_DOWN) callOnClick()
        return isClickable
    }

    override fun getAccessibilityClassName(): CharSequence =
        if (isClickable) Button::class.java.name else super.getAccessibilityClassName()

    override fun onDraw(canvas: Canvas) {
        canvas.translate(-left.toFloat(), -top.toFloat())
        painter.draw(canvas, shapes)
    }
}
