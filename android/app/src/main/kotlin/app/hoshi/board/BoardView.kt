package app.hoshi.board

import android.graphics.Canvas
import android.graphics.Rect
import android.os.Build
import android.view.KeyEvent
import android.view.MotionEvent
import android.view.View
import app.hoshi.compat.Api29
import app.hoshi.core.BoardScreen
import app.hoshi.core.Event
import app.hoshi.core.KeyPress
import app.hoshi.core.Phase
import app.hoshi.device.accessibility
import app.hoshi.widgets.Look
import app.hoshi.widgets.place

/** How much of each edge Android lets an app keep from the back gesture. */
private const val GESTURE_ALLOWANCE_DP = 200

/** The board. It draws what the core gives, and reports fingers, a mouse and keys as they come. */
class BoardView(private val look: Look) : View(look.context) {
    private val painter = Painter()
    private val pointers = Pointers(this, look::send)
    private val nodes = BoardNodes(this, look::send)
    private var board: BoardScreen? = null
    private var stillShapes: Int? = null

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
        if (Build.VERSION.SDK_INT >= 29) Api29.keepGestures(this, aimingArea(next))
        if (next.shapes != before?.shapes) invalidate()
    }

    /** Shows only the first [count] shapes, from a texture, while a motion plays over them. */
    fun holdStill(count: Int?) {
        if (count == stillShapes) return
        stillShapes = count
        setLayerType(if (count == null) LAYER_TYPE_NONE else LAYER_TYPE_HARDWARE, null)
        invalidate()
    }

    /**
     * Where a drag from the edge aims a stone, and must not go back: level with the ghost stone, or
     * with none at the bottom of the board, nearest the thumb.
     */
    private fun aimingArea(board: BoardScreen): Rect? {
        if (board.position.phase != Phase.PLAYING) return null
        val (_, y, width, height) = board.frame
        val allowed = minOf(look.dp(GESTURE_ALLOWANCE_DP).toFloat(), height)
        val level = board.position.ghost?.let { board.origin.y + it.y * board.spacing - y }
        val top = ((level ?: height) - allowed / 2).coerceIn(0f, height - allowed).toInt()
        return Rect(0, top, width.toInt(), top + allowed.toInt())
    }

    override fun onDraw(canvas: Canvas) {
        val shapes = board?.shapes.orEmpty()
        canvas.translate(-left.toFloat(), -top.toFloat())
        painter.draw(canvas, shapes.take(stillShapes ?: shapes.size))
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
