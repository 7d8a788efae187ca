package app.hoshi.board

import android.view.MotionEvent
import android.view.View
import app.hoshi.core.Event
import app.hoshi.core.PointerAction
import app.hoshi.core.PointerKind
import app.hoshi.core.Spot
import kotlin.math.pow

private const val ZOOM_PER_NOTCH = 1.2f

/** Turns a view's motion events into the core's, in window coordinates. */
class Pointers(private val view: View, private val send: (Event) -> Unit) {
    fun touch(event: MotionEvent) {
        val isOtherButton = event.buttonState and MotionEvent.BUTTON_PRIMARY.inv() != 0
        if (isOtherButton && kind(event, 0) == PointerKind.MOUSE) return
        when (event.actionMasked) {
            MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN ->
                report(event, event.actionIndex, PointerAction.DOWN)

            MotionEvent.ACTION_MOVE ->
                repeat(event.pointerCount) { report(event, it, PointerAction.MOVE) }

            MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP ->
                report(event, event.actionIndex, PointerAction.UP)

            MotionEvent.ACTION_CANCEL -> report(event, 0, PointerAction.CANCEL)
        }
    }

    fun hover(event: MotionEvent) {
        val hasLeft = event.actionMasked == MotionEvent.ACTION_HOVER_EXIT
        if (kind(event, 0) == PointerKind.MOUSE) {
            report(event, 0, if (hasLeft) PointerAction.CANCEL else PointerAction.MOVE)
        }
    }

    fun wheel(event: MotionEvent) {
        val factor = ZOOM_PER_NOTCH.pow(event.getAxisValue(MotionEvent.AXIS_VSCROLL))
        send(Event.Zoom(spot(event, 0), spot(event, 0), factor))
    }

    private fun report(event: MotionEvent, index: Int, action: PointerAction) {
        val id = event.getPointerId(index)
        send(Event.Pointer(id, kind(event, index), action, spot(event, index)))
    }

    private fun kind(event: MotionEvent, index: Int) = when (event.getToolType(index)) {
        MotionEvent.TOOL_TYPE_MOUSE -> PointerKind.MOUSE
        else -> PointerKind.FINGER
    }

    private fun spot(event: MotionEvent, index: Int) =
        Spot(event.getX(index) + view.left, event.getY(index) + view.top)
}
