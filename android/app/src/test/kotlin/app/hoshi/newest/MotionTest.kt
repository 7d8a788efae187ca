package app.hoshi.newest

import android.graphics.Color
import android.os.Looper
import android.provider.Settings.Global
import app.hoshi.core.BoardShape
import app.hoshi.core.Effect
import app.hoshi.core.Fill
import app.hoshi.core.Frame
import app.hoshi.core.Motion
import app.hoshi.core.MotionFrame
import app.hoshi.support.Phone
import app.hoshi.support.back
import app.hoshi.support.photograph
import app.hoshi.support.play
import app.hoshi.support.press
import app.hoshi.support.spot
import app.hoshi.support.startTwoPlayers
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import java.time.Duration

@RunWith(RobolectricTestRunner::class)
class MotionTest {
    @get:Rule
    val phone = Phone()
    private val looper get() = shadowOf(Looper.getMainLooper())

    @Before
    fun startAGame() = phone.launch().startTwoPlayers()

    @Test
    fun theFramesPassOverABoardThatIsNotDrawnAgain() = with(phone) {
        val atRest = photograph()
        flip(Color.RED, Color.BLUE)
        assertEquals(Color.RED, center())
        assertNotEquals("it is clipped to the board", Color.RED, photograph().getPixel(1, 1))

        val drawn = shadowOf(find("board")).apply { clearWasInvalidated() }
        looper.idleFor(Duration.ofSeconds(15))
        assertEquals(Color.BLUE, center())
        assertFalse(drawn.wasInvalidated())

        looper.idleFor(Duration.ofSeconds(10))
        assertTrue(photograph().sameAs(atRest))
        assertEquals(Duration.ZERO, looper.nextScheduledTaskTime)
    }

    @Test
    fun onlyTheStillShapesLieBeneath() = with(phone) {
        flip(Color.TRANSPARENT, stillShapes = 0)
        assertEquals(view.palette.background.toInt(), center())
    }

    @Test
    fun aMotionEndsWithAnEmptyOneOrWhenTheBoardIsLeft() = with(phone) {
        val atRest = center()
        flip(Color.RED)
        flip()
        assertEquals(atRest, center())

        flip(Color.RED)
        press("settings")
        back()
        assertEquals(atRest, center())
    }

    @Test
    fun theSystemsSettingTurnsMotionOff() = with(phone) {
        val motions = { effects.count { it is Effect.Motion && it.motion.frames.isNotEmpty() } }
        play("E5")
        assertNotEquals(0, motions())

        Global.putFloat(application.contentResolver, Global.ANIMATOR_DURATION_SCALE, 0f)
        settle()
        effects.clear()
        play("C3")
        assertEquals(0, motions())
    }

    /** Each frame floods the window with one colour, for ten seconds. */
    private fun Phone.flip(vararg colors: Int, stillShapes: Int = 1000) {
        val everywhere = Frame(0f, 0f, 10_000f, 10_000f)
        val frames = colors.map {
            MotionFrame(listOf(BoardShape.Slab(everywhere, 0f, Fill.Solid(it.toUInt()))))
        }
        core.window!!.play(Effect.Motion(Motion(10_000, frames, stillShapes)))
        settle()
    }

    private fun Phone.center() = spot("E5").run { photograph().getPixel(x.toInt(), y.toInt()) }
}
