package app.hoshi.board

import android.animation.ValueAnimator
import android.graphics.Canvas
import android.view.KeyEvent
import android.view.MotionEvent
import android.view.View
import app.hoshi.core.BoardScreen
import app.hoshi.core.BoardShape
import app.hoshi.core.Event
import app.hoshi.core.KeyPress
import app.hoshi.device.accessibility
import app.hoshi.widgets.Look
import app.hoshi.widgets.place

private const val FADE_MILLIS = 110L

/** The board. It draws what the core gives, and reports fingers, a mouse and keys as they come. */
class BoardView(private val look: Look) : View(look.context) {
    private val painter = Painter()
    private val pointers = Pointers(this, look.send)
    private val nodes = BoardNodes(this, look.send)
    private var board: BoardScreen? = null

    /** The position before the last move, while the new one fades in over it. */
    private var fading: List<BoardShape> = emptyList()
    private val fade = ValueAnimator.ofInt(0, 255).setDuration(FADE_MILLIS).apply {
        addUpdateListener { invalidate() }
    }

    init {
        tag = "board"
        isFocusableInTouchMode = true
        defaultFocusHighlightEnabled = false
        importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_YES
    }

    fun show(next: BoardScreen) = apply {
        val before = board
        board = next
        place(next.frame)
        nodes.show(next)
        if (next.shapes == before?.shapes) return@apply
        val inPlace = before?.origin == next.origin && before.spacing == next.spacing
        if (before != null && inPlace && next.position.moves == before.position.moves + 1) {
            fading = before.shapes
            fade.start()
        } else {
            fade.cancel()
        }
        invalidate()
    }

    override fun onDraw(canvas: Canvas) {
        canvas.translate(-left.toFloat(), -top.toFloat())
        val saved = canvas.save()
        if (fade.isRunning) {
            painter.draw(canvas, fading)
            canvas.saveLayerAlpha(null, fade.animatedValue as Int)
        }
        painter.draw(canvas, board?.shapes.orEmpty())
        canvas.restoreToCount(saved)
    }

    override fun onTouchEvent(event: MotionEvent): Boolean {
        pointers.touch(event)
        return true
    }

    override fun onHoverEvent(event: MotionEvent): Boolean {
        val isExploring = context.accessibility.isTouchExplorationEnabled
        if (isExploring) nodes.explore(event) else pointers.hover(event)
        return true
    }

    override fun onGenericMotionEvent(event: MotionEvent): Boolean {
        if (event.actionMasked != MotionEvent.ACTION_SCROLL) return false
        pointers.wheel(event)
        return true
    }

    override fun onKeyDown(keyCode: Int, event: KeyEvent): Boolean {
        val key = when (keyCode) {
            KeyEvent.KEYCODE_DPAD_LEFT -> KeyPress.LEFT
            KeyEvent.KEYCODE_DPAD_RIGHT -> KeyPress.RIGHT
            KeyEvent.KEYCODE_DPAD_UP -> KeyPress.UP
            KeyEvent.KEYCODE_DPAD_DOWN -> KeyPress.DOWN
            KeyEvent.KEYCODE_ENTER, KeyEvent.KEYCODE_NUMPAD_ENTER -> KeyPress.ENTER
            KeyEvent.KEYCODE_DPAD_CENTER -> KeyPress.ENTER
            else -> return super.onKeyDown(keyCode, event)
        }
        if (key != KeyPress.ENTER || event.repeatCount == 0) look.send(Event.Key(key))
        return true
    }

    override fun getAccessibilityNodeProvider() = nodes
}
