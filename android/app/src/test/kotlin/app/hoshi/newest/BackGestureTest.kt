package app.hoshi.newest

import android.window.BackEvent
import android.window.OnBackAnimationCallback
import app.hoshi.core.Screen
import app.hoshi.support.Phone
import app.hoshi.support.back
import app.hoshi.support.backCallback
import app.hoshi.support.spot
import app.hoshi.support.startTwoPlayers
import app.hoshi.support.tap
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

@RunWith(RobolectricTestRunner::class)
class BackGestureTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun theScreenFollowsTheGestureAndHomeLeavesItToTheSystem() = with(phone.launch()) {
        assertFalse(activity.backCallback() is OnBackAnimationCallback)
        startTwoPlayers()
        val gesture = activity.backCallback() as OnBackAnimationCallback
        gesture.onBackProgressed(BackEvent(0f, 0f, 0.5f, BackEvent.EDGE_LEFT))
        assertTrue(stage.scaleX < 1f)
        gesture.onBackCancelled()
        settle()
        assertEquals(1f, stage.scaleX)
        assertEquals(Screen.GAME, view.screen)

        back()
        assertEquals(Screen.HOME, view.screen)
        assertFalse(activity.backCallback() is OnBackAnimationCallback)
    }

    @Test
    fun aGhostStoneOnAnEdgeLineIsKeptFromTheGesture() = with(phone.launch()) {
        startTwoPlayers(19)
        val drawn = find("board")
        for (point in listOf("A19", "T12", "A1")) {
            tap(point)
            val kept = drawn.systemGestureExclusionRects.single()
            val (x, y) = spot(point)
            assertTrue(point, kept.contains(x.toInt() - drawn.left, y.toInt() - drawn.top))
            // Android ignores what is more.
            assertTrue(kept.height() <= 200 * activity.resources.displayMetrics.density)
        }
    }
}
