package app.hoshi.board

import android.content.Context
import android.graphics.Canvas
import android.view.View
import app.hoshi.core.PlayerPanel
import app.hoshi.widgets.place

class PanelView(context: Context) : View(context) {
    private val painter = Painter()
    private var panel: PlayerPanel? = null

    fun show(next: PlayerPanel) = apply {
        if (next != panel) {
            panel = next
            place(next.frame)
            contentDescription = next.description
            rotation = if (next.upsideDown) 180f else 0f
            invalidate()
        }
    }

    override fun onDraw(canvas: Canvas) {
        canvas.translate(-left.toFloat(), -top.toFloat())
        painter.draw(canvas, panel?.shapes.orEmpty())
    }
}
