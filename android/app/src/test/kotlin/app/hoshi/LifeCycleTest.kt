package app.hoshi

import app.hoshi.core.AppView
import app.hoshi.core.Effect
import app.hoshi.core.Event
import app.hoshi.core.Hoshi
import app.hoshi.core.LaunchOptions
import app.hoshi.core.Phase
import app.hoshi.core.Screen
import app.hoshi.core.ViewListener
import app.hoshi.support.Phone
import app.hoshi.support.name
import app.hoshi.support.play
import app.hoshi.support.press
import app.hoshi.support.startTwoPlayers
import app.hoshi.support.tap
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotSame
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

@RunWith(RobolectricTestRunner::class)
class LifeCycleTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun aNewActivityFindsTheGhostStoneAndThePrompt() = with(phone.launch()) {
        startTwoPlayers()
        play("E5")
        tap("C3")
        val first = activity
        reconfigure("+night")
        assertNotSame(first, activity)
        assertTrue(view.palette.dark)
        assertEquals("C3", name(board.position.ghost!!))
        assertEquals(1, effects.count { it is Effect.Sound })

        press("resign")
        recreate()
        press("confirm")
        assertEquals(Phase.FINISHED, board.position.phase)
    }

    @Test
    fun theSearchOutlivesARotationButStopsInTheBackground() = with(phone) {
        application.options = application.options.copy(paceMillis = 600_000u)
        launch()
        press("new-game", "start")
        play("E5")
        rotate()
        recreate()
        assertTrue(board.position.thinking)
        assertTrue(board.frame.x + board.frame.width < find("pass").left)
        background()
        assertFalse(board.position.thinking)
        foreground()
        assertTrue(board.position.thinking)
    }

    @Test
    fun aPlainLaunchStartsAtHomeAndOneTapContinues() = with(phone.launch()) {
        startTwoPlayers()
        play("E5")
        quit()
        launch()
        assertEquals(Screen.HOME, view.screen)
        press("continue")
        assertEquals(1, board.position.moves)
    }

    /** The bindings turn an exception in a listener into a panic, which has to unwind. */
    @Test
    fun aPanicInRustEndsNeitherTheProcessNorTheCore() {
        val screens = mutableListOf<Screen>()
        val listener = object : ViewListener {
            override fun show(view: AppView, effects: List<Effect>) {
                screens += view.screen
                check(screens.size > 1) { "this panic is a test" }
            }
        }
        Hoshi(phone.application.filesDir.path, LaunchOptions("en"), listener).use { hoshi ->
            hoshi.dispatch(Event.Open(Screen.HELP))
            hoshi.dispatch(Event.Back)
            hoshi.waitForEvents()
        }
        assertEquals(listOf(Screen.HELP, Screen.HOME), screens)
    }

    @Test
    fun gamesFromANewerVersionGiveAMessageAndNoCrash() = with(phone.launch()) {
        quit()
        val file = application.filesDir.listFiles()!!.maxBy { it.length() }
        // SQLite keeps `user_version` in bytes 60 to 63.
        file.writeBytes(file.readBytes().also { it[63] = 99 })
        launch()
        assertTrue(words(), "A newer version of Hoshi" in words())
    }
}
