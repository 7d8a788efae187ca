// The replacements for `obtain` came with API 30.
@file:Suppress("DEPRECATION")

package app.hoshi.board

import android.graphics.Rect
import android.graphics.RectF
import android.os.Bundle
import android.view.MotionEvent
import android.view.View
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction
import android.view.accessibility.AccessibilityNodeProvider
import app.hoshi.core.BoardScreen
import app.hoshi.core.Event
import app.hoshi.core.SpokenPoint
import app.hoshi.device.accessibility

/** Gives accessibility services a node for each point. A node's id is its place in reading order. */
class BoardNodes(private val view: View, private val send: (Event) -> Unit) :
    AccessibilityNodeProvider() {
    private var points = emptyList<SpokenPoint>()
    private var focused: Int? = null
    private var explored: Int? = null

    fun show(board: BoardScreen) {
        view.contentDescription = board.description
        if (board.points == points) return
        points = board.points
        tell(HOST_VIEW_ID, AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED)
    }

    /** Follows a finger that is feeling its way over the board. */
    fun explore(event: MotionEvent) {
        val id = points.indexOfFirst { bounds(it).contains(event.x, event.y) }
            .takeIf { it >= 0 && event.actionMasked != MotionEvent.ACTION_HOVER_EXIT }
        if (id == explored) return
        id?.let { tell(it, AccessibilityEvent.TYPE_VIEW_HOVER_ENTER) }
        explored?.let { tell(it, AccessibilityEvent.TYPE_VIEW_HOVER_EXIT) }
        explored = id
    }

    override fun createAccessibilityNodeInfo(id: Int): AccessibilityNodeInfo? {
        if (id != HOST_VIEW_ID) return points.getOrNull(id)?.let { node(id, it) }
        return AccessibilityNodeInfo.obtain(view).apply {
            view.onInitializeAccessibilityNodeInfo(this)
            points.indices.forEach { addChild(view, it) }
        }
    }

    override fun findFocus(focus: Int) = focused
        ?.takeIf { focus == AccessibilityNodeInfo.FOCUS_ACCESSIBILITY }
        ?.let(::createAccessibilityNodeInfo)

    override fun performAction(id: Int, action: Int, arguments: Bundle?): Boolean {
        if (id == HOST_VIEW_ID) return view.performAccessibilityAction(action, arguments)
        val point = points.getOrNull(id) ?: return false
        when (action) {
            AccessibilityNodeInfo.ACTION_CLICK -> send(Event.Click(point.point))

            AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS -> moveFocus(id)

            AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS ->
                if (focused == id) moveFocus(null)

            else -> return false
        }
        return true
    }

    private fun moveFocus(id: Int?) {
        val before = focused
        if (id == before) return
        focused = id
        before?.let { tell(it, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED) }
        id?.let { tell(it, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED) }
        view.invalidate()
    }

    private fun node(id: Int, point: SpokenPoint) = AccessibilityNodeInfo.obtain(view, id).apply {
        setParent(view)
        packageName = view.context.packageName
        className = View::class.java.name
        contentDescription = point.label
        isEnabled = true
        isClickable = true
        isFocusable = true
        isAccessibilityFocused = focused == id
        addAction(AccessibilityAction.ACTION_CLICK)
        if (focused == id) {
            addAction(AccessibilityAction.ACTION_CLEAR_ACCESSIBILITY_FOCUS)
        } else {
            addAction(AccessibilityAction.ACTION_ACCESSIBILITY_FOCUS)
        }
        val area = Rect().also { bounds(point).round(it) }
        isVisibleToUser = view.isShown && area.intersects(0, 0, view.width, view.height)
        setBoundsInParent(area)
        val (x, y) = IntArray(2).also(view::getLocationOnScreen)
        setBoundsInScreen(area.apply { offset(x, y) })
    }

    private fun bounds(point: SpokenPoint) = point.frame.run {
        RectF(x, y, x + width, y + height).apply {
            offset(-view.left.toFloat(), -view.top.toFloat())
        }
    }

    private fun tell(id: Int, type: Int) {
        // Android throws if an event is sent while no service is listening.
        if (!view.context.accessibility.isEnabled) return
        val event = AccessibilityEvent.obtain(type).apply {
            setSource(view, id)
            packageName = view.context.packageName
            className = View::class.java.name
            contentDescription = points.getOrNull(id)?.label
            if (id == HOST_VIEW_ID) {
                contentChangeTypes = AccessibilityEvent.CONTENT_CHANGE_TYPE_SUBTREE
            }
        }
        view.parent?.requestSendAccessibilityEvent(view, event)
    }
}
