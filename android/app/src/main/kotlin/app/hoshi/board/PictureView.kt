package app.hoshi.board

import android.content.Context
import android.graphics.Canvas
import android.view.View
import app.hoshi.core.Picture

/** A small board, centred in whatever room it is given. */
class PictureView(context: Context) : View(context) {
    private val painter = Painter()
    private var picture = Picture(0f, 0f, emptyList())

    fun show(next: Picture) = apply {
        if (next != picture) {
            picture = next
            requestLayout()
            invalidate()
        }
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) = setMeasuredDimension(
        resolveSize(picture.width.toInt(), widthSpec),
        resolveSize(picture.height.toInt() + paddingTop + paddingBottom, heightSpec),
    )

    override fun onDraw(canvas: Canvas) {
        canvas.translate(((width - picture.width.toInt()) / 2).toFloat(), paddingTop.toFloat())
        painter.draw(canvas, picture.shapes)
    }
}
