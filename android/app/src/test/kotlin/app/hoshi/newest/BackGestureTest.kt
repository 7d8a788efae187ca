package app.hoshi.newest

import android.view.View
import android.window.BackEvent
import android.window.OnBackAnimationCallback
import app.hoshi.core.Screen
import app.hoshi.support.Phone
import app.hoshi.support.back
import app.hoshi.support.backCallback
import app.hoshi.support.startTwoPlayers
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
        val stage = find("board").parent.parent as View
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
}
