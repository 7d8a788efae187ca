package app.hoshi.board

import android.content.Context
import android.graphics.Canvas
import android.view.View
import app.hoshi.core.BoardShape
import app.hoshi.core.Frame
import app.hoshi.core.Graph
import app.hoshi.core.PlayerPanel
import app.hoshi.widgets.place

/** A player, or the graph of a review. */
class PanelView(context: Context) : View(context) {
    private val painter = Painter()
    private var shapes = emptyList<BoardShape>()

    fun show(panel: PlayerPanel) = apply {
        show(panel.frame, panel.shapes, panel.description)
        rotation = if (panel.upsideDown) 180f else 0f
    }

    fun show(graph: Graph) = apply { show(graph.frame, graph.shapes, graph.description) }

    private fun show(frame: Frame, next: List<BoardShape>, description: String) {
        place(frame)
        contentDescription = description
        if (next != shapes) invalidate()
        shapes = next
    }

    override fun onDraw(canvas: Canvas) {
        canvas.translate(-left.toFloat(), -top.toFloat())
        painter.draw(canvas, shapes)
    }
}
