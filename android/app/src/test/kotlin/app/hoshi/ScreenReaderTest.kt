package app.hoshi

import android.graphics.Rect
import android.view.MotionEvent
import android.view.View
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS
import android.view.accessibility.AccessibilityNodeInfo.ACTION_CLICK
import android.view.accessibility.AccessibilityNodeInfo.FOCUS_ACCESSIBILITY
import android.view.accessibility.AccessibilityNodeProvider.HOST_VIEW_ID
import android.widget.TextView
import app.hoshi.core.Event
import app.hoshi.device.accessibility
import app.hoshi.support.PACE_MILLIS
import app.hoshi.support.Phone
import app.hoshi.support.descendants
import app.hoshi.support.motion
import app.hoshi.support.spot
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf

/** Uses only what TalkBack has: spoken labels, accessibility actions and events. */
@RunWith(RobolectricTestRunner::class)
class ScreenReaderTest {
    @get:Rule
    val phone = Phone()
    private val service get() = shadowOf(phone.application.accessibility)
    private val nodes get() = phone.find("board").accessibilityNodeProvider

    @Before
    fun startAGame() {
        service.setEnabled(true)
        service.setTouchExplorationEnabled(true)
        phone.launch()
        activate("Two players", "Start game")
    }

    @Test
    fun aWholeGameIsPlayedAndHeard() {
        assertEquals(81, nodes.createAccessibilityNodeInfo(HOST_VIEW_ID)!!.childCount)
        play("A2", "A1")
        assertEquals("A1, white, in atari, last move", label("A1"))
        play("B1")
        assertHeard("Black played B1 and captured 1 stone.")
        play("B1")
        assertHeard("There is a stone there already.")
        play("J9")
        activate("Pass", "Pass")
        phone.waitForComputer()
        if ("dead" !in label("J9")) play("J9")
        assertEquals("J9, white, dead, counts for Black", label("J9"))
        activate("Accept score")
        assertHeard("Black won by 73.5 points\nThank you for the game.")
    }

    @Test
    fun aFingerFindsAPointAndTheFocusRestsOnIt() {
        val spot = phone.spot("C7")
        phone.window.dispatchGenericMotionEvent(
            motion(MotionEvent.ACTION_HOVER_ENTER, listOf(spot)),
        )
        assertEquals("C7, empty", last(AccessibilityEvent.TYPE_VIEW_HOVER_ENTER).contentDescription)

        assertTrue(nodes.performAction(id("C7"), ACTION_ACCESSIBILITY_FOCUS, null))
        val bounds = Rect().also(nodes.findFocus(FOCUS_ACCESSIBILITY)!!::getBoundsInScreen)
        assertEquals(spot.x, bounds.exactCenterX(), 1f)
        assertEquals(spot.y, bounds.exactCenterY(), 1f)
    }

    /** As with Switch Access or Voice Access. A password manager may be such a service too. */
    @Test
    fun aServiceThatDoesNotExploreByTouchReachesThePointsAndLeavesZoomAlone() = with(phone) {
        service.setTouchExplorationEnabled(false)
        settle()
        play("C7")
        assertEquals("C7, black, 4 liberties, last move", label("C7"))

        val spacing = board.spacing
        core.send(Event.Zoom(spot("A9"), spot("A9"), 2f))
        settle()
        assertTrue(board.spacing > spacing)
        assertTrue(nodes.createAccessibilityNodeInfo(id("A9"))!!.isVisibleToUser)
        assertFalse(nodes.createAccessibilityNodeInfo(id("J1"))!!.isVisibleToUser)
    }

    @Test
    fun theNodesGoWhenTheLastServiceIsTurnedOff() {
        service.setTouchExplorationEnabled(false)
        service.setEnabled(false)
        phone.settle()
        assertEquals(0, nodes.createAccessibilityNodeInfo(HOST_VIEW_ID)!!.childCount)
    }

    private fun spoken(view: View) =
        (view.contentDescription ?: (view as? TextView)?.text)?.toString()

    private fun activate(vararg labels: String) = labels.forEach { label ->
        val control = phone.window.descendants().single { view ->
            view.isClickable && view.descendants().any { spoken(it) == label }
        }
        assertTrue(control.performAccessibilityAction(ACTION_CLICK, null))
        phone.elapse(PACE_MILLIS)
    }

    private fun label(id: Int) =
        nodes.createAccessibilityNodeInfo(id)!!.contentDescription.toString()

    private fun id(point: String) = (0 until 81).single { label(it).startsWith("$point,") }

    private fun label(point: String) = label(id(point))

    private fun play(vararg points: String) = points.forEach { point ->
        assertTrue(nodes.performAction(id(point), ACTION_CLICK, null))
        phone.settle()
    }

    private fun last(type: Int) = service.sentAccessibilityEvents.last { it.eventType == type }

    @Suppress("DEPRECATION")
    private fun assertHeard(words: String) =
        assertEquals(words, last(AccessibilityEvent.TYPE_ANNOUNCEMENT).text.single().toString())
}
