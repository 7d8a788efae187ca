package app.hoshi.board

import android.graphics.Canvas
import android.graphics.Color
import android.graphics.LinearGradient
import android.graphics.Paint
import android.graphics.RadialGradient
import android.graphics.Shader.TileMode.CLAMP
import android.text.TextPaint
import android.text.TextUtils
import app.hoshi.core.BoardShape
import app.hoshi.core.CaptionAlign
import app.hoshi.core.ColorStop
import app.hoshi.core.Fill
import app.hoshi.widgets.MEDIUM

/** Draws the core's shapes on a canvas. */
class Painter {
    private val paint = TextPaint()

    fun draw(canvas: Canvas, shapes: List<BoardShape>) = shapes.forEach { shape ->
        paint.reset()
        paint.flags = Paint.ANTI_ALIAS_FLAG or Paint.DITHER_FLAG or Paint.SUBPIXEL_TEXT_FLAG
        when (shape) {
            is BoardShape.Slab -> slab(canvas, shape)
            is BoardShape.Discs -> discs(canvas, shape)
            is BoardShape.Rings -> rings(canvas, shape)
            is BoardShape.Squares -> squares(canvas, shape)
            is BoardShape.Lines -> lines(canvas, shape)
            is BoardShape.Captions -> captions(canvas, shape)
        }
    }

    private fun slab(canvas: Canvas, slab: BoardShape.Slab) {
        use(slab.fill)
        val (x, y, width, height) = slab.frame
        val corner = slab.cornerRadius
        canvas.drawRoundRect(x, y, x + width, y + height, corner, corner, paint)
    }

    private fun discs(canvas: Canvas, discs: BoardShape.Discs) {
        use(discs.fill)
        for ((x, y) in discs.centers) {
            canvas.save()
            canvas.translate(x, y)
            canvas.drawCircle(0f, 0f, discs.radius, paint)
            canvas.restore()
        }
    }

    private fun rings(canvas: Canvas, rings: BoardShape.Rings) {
        stroke(rings.width, rings.color)
        for ((x, y) in rings.centers) canvas.drawCircle(x, y, rings.radius, paint)
    }

    private fun squares(canvas: Canvas, squares: BoardShape.Squares) {
        paint.color = squares.color.toInt()
        val half = squares.side / 2
        for ((x, y) in squares.centers) {
            canvas.drawRect(x - half, y - half, x + half, y + half, paint)
        }
    }

    private fun lines(canvas: Canvas, lines: BoardShape.Lines) {
        stroke(lines.width, lines.color)
        for ((start, end) in lines.segments) canvas.drawLine(start.x, start.y, end.x, end.y, paint)
    }

    private fun captions(canvas: Canvas, shape: BoardShape.Captions) {
        paint.color = shape.color.toInt()
        paint.textSize = shape.size
        paint.typeface = if (shape.bold) MEDIUM else null
        paint.textAlign = when (shape.align) {
            CaptionAlign.LEFT -> Paint.Align.LEFT
            CaptionAlign.CENTER -> Paint.Align.CENTER
            CaptionAlign.RIGHT -> Paint.Align.RIGHT
        }
        val toBaseline = -(paint.ascent() + paint.descent()) / 2
        for ((anchor, text) in shape.captions) {
            val fitting = TextUtils.ellipsize(text, paint, shape.maxWidth, TextUtils.TruncateAt.END)
            canvas.drawText(fitting.toString(), anchor.x, anchor.y + toBaseline, paint)
        }
    }

    private fun stroke(width: Float, color: UInt) {
        paint.style = Paint.Style.STROKE
        paint.strokeWidth = width
        paint.color = color.toInt()
    }

    private fun use(fill: Fill) {
        paint.color = if (fill is Fill.Solid) fill.color.toInt() else Color.BLACK
        paint.shader = when (fill) {
            is Fill.Solid -> null

            is Fill.Linear -> fill.run {
                LinearGradient(start.x, start.y, end.x, end.y, colors(stops), offsets(stops), CLAMP)
            }

            // Android throws on a radius of zero, which a window that is being made can give.
            is Fill.Radial -> fill.run {
                val reach = radius.coerceAtLeast(0.01f)
                RadialGradient(center.x, center.y, reach, colors(stops), offsets(stops), CLAMP)
            }
        }
    }

    private fun colors(stops: List<ColorStop>) = IntArray(stops.size) { stops[it].color.toInt() }

    private fun offsets(stops: List<ColorStop>) = FloatArray(stops.size) { stops[it].offset }
}
