package app.hoshi.board

import android.content.Context
import android.graphics.Canvas
import android.os.SystemClock
import android.view.View
import app.hoshi.core.BoardShape
import app.hoshi.core.Motion

/** Plays the core's flip-book over [board], which is drawn only at its start and its end. */
class MotionView(context: Context, private val board: BoardView) : View(context) {
    private val painter = Painter()
    private var motion: Motion? = null
    private var start = 0L
    private var shapes = emptyList<BoardShape>()
    private val nextFrame = Runnable { advance() }

    init {
        tag = "motion"
        importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
    }

    fun play(next: Motion?) {
        motion = next
        start = SystemClock.uptimeMillis()
        advance()
    }

    private fun advance() {
        removeCallbacks(nextFrame)
        val elapsed = SystemClock.uptimeMillis() - start
        val length = maxOf(motion?.frameMillis ?: 1, 1)
        val frame = motion?.frames?.getOrNull((elapsed / length).toInt())
        if (frame == null) {
            motion = null
        } else {
            postOnAnimationDelayed(nextFrame, length - elapsed % length)
        }
        board.holdStill(motion?.stillShapes)
        shapes = frame?.shapes.orEmpty()
        invalidate()
    }

    override fun onDetachedFromWindow() {
        play(null)
        super.onDetachedFromWindow()
    }

    override fun onDraw(canvas: Canvas) {
        canvas.translate(-left.toFloat(), -top.toFloat())
        painter.draw(canvas, shapes)
    }
}
