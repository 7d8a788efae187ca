package app.hoshi.support

import android.app.Activity
import android.graphics.Rect
import android.os.Build
import android.os.SystemClock
import android.view.InputDevice
import android.view.KeyEvent
import android.view.MotionEvent
import android.view.View
import android.window.OnBackInvokedCallback
import app.hoshi.core.Spot
import app.hoshi.core.Vertex
import org.junit.Assert.assertTrue
import org.robolectric.util.ReflectionHelpers

/** The time that a person leaves between two presses that are both meant. */
const val PACE_MILLIS = 400

private const val COLUMNS = "ABCDEFGHJKLMNOPQRST"

fun Phone.name(point: Vertex) = "${COLUMNS[point.x]}${board.position.stones.size - point.y}"

fun Phone.vertex(name: String) =
    Vertex(COLUMNS.indexOf(name[0]), board.position.stones.size - name.drop(1).toInt())

fun Phone.spot(name: String): Spot = board.run {
    val (x, y) = vertex(name)
    Spot(origin.x + x * spacing, origin.y + y * spacing)
}

fun motion(action: Int, spots: List<Spot>, tool: Int = MotionEvent.TOOL_TYPE_FINGER): MotionEvent {
    val properties = Array(spots.size) { index ->
        MotionEvent.PointerProperties().also {
            it.id = index
            it.toolType = tool
        }
    }
    val places = Array(spots.size) { index ->
        MotionEvent.PointerCoords().also {
            it.x = spots[index].x
            it.y = spots[index].y
        }
    }
    val isMouse = tool == MotionEvent.TOOL_TYPE_MOUSE
    val source = if (isMouse) InputDevice.SOURCE_MOUSE else InputDevice.SOURCE_TOUCHSCREEN
    val now = SystemClock.uptimeMillis()
    return MotionEvent
        .obtain(now, now, action, spots.size, properties, places, 0, 0, 1f, 1f, 0, 0, source, 0)
}

/** Enters at the top of the window, so whatever lies over the target takes the touch instead. */
fun Phone.stroke(from: Spot, to: Spot = from, tool: Int = MotionEvent.TOOL_TYPE_FINGER) {
    val target = window
    target.dispatchTouchEvent(motion(MotionEvent.ACTION_DOWN, listOf(from), tool))
    if (to != from) target.dispatchTouchEvent(motion(MotionEvent.ACTION_MOVE, listOf(to), tool))
    target.dispatchTouchEvent(motion(MotionEvent.ACTION_UP, listOf(to), tool))
    settle()
}

fun Phone.tap(point: String) = stroke(spot(point))

fun Phone.press(vararg ids: String) = ids.forEach { id ->
    touch(id)
    elapse(PACE_MILLIS)
}

/** The second tap lands on whatever control then has the id. */
fun Phone.pressTwice(id: String) {
    touch(id)
    elapse(PACE_MILLIS / 2)
    if (window.findViewWithTag<View>(id)?.isEnabled == true) touch(id)
    elapse(PACE_MILLIS)
}

/** Scrolls to the control first. */
private fun Phone.touch(id: String) {
    val control = find(id)
    control.requestRectangleOnScreen(Rect(0, 0, control.width, control.height), true)
    val area = Rect()
    assertTrue("$id cannot be pressed", control.isEnabled && control.getGlobalVisibleRect(area))
    stroke(Spot(area.exactCenterX(), area.exactCenterY()))
}

fun Phone.play(moves: String) = moves.split(' ').forEach { move ->
    if (move == "pass") press("pass") else repeat(2) { tap(move) }
}

fun Phone.startTwoPlayers(size: Int = 9) =
    press("new-game", "players-friend", "size-$size", "start")

fun Phone.key(code: Int) {
    for (action in listOf(KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP)) {
        window.dispatchKeyEvent(KeyEvent(action, code))
    }
    settle()
}

/** What the system would call for a back gesture, from Android 13 on. */
fun Activity.backCallback(): OnBackInvokedCallback? = ReflectionHelpers.callInstanceMethod(
    window.decorView.findOnBackInvokedDispatcher(),
    "getTopCallback",
)

fun Phone.back() {
    if (Build.VERSION.SDK_INT < 33) return key(KeyEvent.KEYCODE_BACK)
    activity.backCallback()!!.onBackInvoked()
    settle()
}
