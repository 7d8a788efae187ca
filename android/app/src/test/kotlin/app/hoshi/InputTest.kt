package app.hoshi

import android.view.HapticFeedbackConstants
import android.view.KeyEvent
import android.view.MotionEvent
import android.view.MotionEvent.ACTION_POINTER_INDEX_SHIFT
import app.hoshi.core.Event
import app.hoshi.core.Screen
import app.hoshi.core.Spot
import app.hoshi.support.PACE_MILLIS
import app.hoshi.support.Phone
import app.hoshi.support.back
import app.hoshi.support.key
import app.hoshi.support.motion
import app.hoshi.support.name
import app.hoshi.support.play
import app.hoshi.support.press
import app.hoshi.support.spot
import app.hoshi.support.startTwoPlayers
import app.hoshi.support.stroke
import app.hoshi.support.tap
import app.hoshi.support.type
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf

@RunWith(RobolectricTestRunner::class)
class InputTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun aPinchZoomsAndPlaysNothing() = with(phone.launch()) {
        startTwoPlayers(19)
        val spacing = board.spacing
        val near = listOf(spot("H10"), spot("M10"))
        val far = listOf(spot("F10"), spot("O10"))
        val second = 1 shl ACTION_POINTER_INDEX_SHIFT
        listOf(
            motion(MotionEvent.ACTION_DOWN, near.take(1)),
            motion(MotionEvent.ACTION_POINTER_DOWN or second, near),
            motion(MotionEvent.ACTION_MOVE, far),
            motion(MotionEvent.ACTION_POINTER_UP or second, far),
            motion(MotionEvent.ACTION_UP, far.take(1)),
        ).forEach(window::dispatchTouchEvent)
        settle()
        assertEquals(2 * spacing, board.spacing, 0.1f)
        assertNull(board.position.ghost)
        play("L11")
        assertEquals("L11", name(board.position.lastMove!!))
    }

    @Test
    fun aMouseShowsWhereItWouldPlay() = with(phone.launch()) {
        startTwoPlayers()
        val hover = { at: Spot ->
            val event =
                motion(MotionEvent.ACTION_HOVER_MOVE, listOf(at), MotionEvent.TOOL_TYPE_MOUSE)
            window.dispatchGenericMotionEvent(event)
            settle()
        }
        hover(spot("G3"))
        assertEquals("G3", name(board.position.hover!!))
        hover(Spot(1f, 1f))
        assertNull(board.position.hover)
    }

    @Test
    fun aimingIsFelt() = with(phone.launch()) {
        startTwoPlayers()
        tap("E5")
        assertEquals(
            HapticFeedbackConstants.CLOCK_TICK,
            shadowOf(stage).lastHapticFeedbackPerformed(),
        )
    }

    @Test
    fun aTextFieldKeepsItsFocusAndItsWords() = with(phone.launch()) {
        press("new-game", "players-friend")
        type("black-name", "Fir")
        val field = find("black-name")
        type("black-name", "st")
        assertTrue(field.hasFocus())
        press("start")
        assertEquals("First", board.players[0].name)
    }

    @Test
    fun backClosesAPromptThenTheGame() = with(phone.launch()) {
        startTwoPlayers()
        press("resign")
        key(KeyEvent.KEYCODE_ESCAPE)
        assertNull(view.prompt)
        assertEquals(Screen.GAME, view.screen)
        back()
        assertEquals(Screen.HOME, view.screen)
    }

    @Test
    fun aTapBesideAPromptClosesItUnlessItIsHalfOfADoubleTap() = with(phone.launch()) {
        val beside = Spot(-200f, -200f)
        startTwoPlayers()
        core.send(Event.Press("resign"))
        elapse(PACE_MILLIS / 2)
        stroke(beside)
        assertNotNull(view.prompt)
        elapse(PACE_MILLIS)
        stroke(beside)
        assertNull(view.prompt)
    }
}
