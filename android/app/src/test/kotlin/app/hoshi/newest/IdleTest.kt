package app.hoshi.newest

import android.os.Looper
import app.hoshi.support.Phone
import app.hoshi.support.descendants
import app.hoshi.support.play
import app.hoshi.support.press
import app.hoshi.support.tap
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Assume.assumeTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import java.io.File
import java.time.Duration

/** A game in which the computer has answered, and the player is thinking. */
@RunWith(RobolectricTestRunner::class)
class IdleTest {
    @get:Rule
    val phone = Phone()
    private val tasks = File("/proc/self/task")

    @Before
    fun playAMove() = with(phone.launch()) {
        press("new-game", "start")
        play("E5")
        waitForComputer()
    }

    @Test
    fun nothingIsDrawnAndNothingIsScheduled() = with(phone) {
        val looper = shadowOf(Looper.getMainLooper())
        val views = window.descendants().map { shadowOf(it) }
        looper.idleFor(Duration.ofSeconds(5))
        views.forEach { it.clearWasInvalidated() }
        assertEquals(Duration.ZERO, looper.nextScheduledTaskTime)
        looper.idleFor(Duration.ofHours(1))
        assertFalse(views.any { it.wasInvalidated() })

        tap("A1")
        assertTrue(views.any { it.wasInvalidated() })
    }

    @Test
    fun theCoresThreadsSleepAndEndWhenItIsClosed() {
        assumeTrue("there is no /proc", tasks.exists())
        // The threads of the search spin for a moment before they sleep.
        val asleep = (1..100).firstNotNullOf { wakeUps().takeIf { it == after(200) } }
        assertTrue("$asleep", asleep.size >= 2)
        assertEquals(asleep, after(2000))

        phone.tap("A1")
        assertNotEquals(asleep, wakeUps())
        phone.quit()
        assertTrue("${wakeUps()}", (1..100).any { after(100).isEmpty() })
    }

    @Test
    fun theSearchYieldsToTheThreadsThatThePlayerWaitsFor() = with(phone) {
        assumeTrue("there is no /proc", tasks.exists())
        quit()
        application.options = application.options.copy(threads = 2u)
        launch()
        press("continue")
        play("A1")
        waitForComputer()
        val events = niceness("hoshi-events").max()
        assumeTrue("no priority is lower than the tests' own", events < 19)
        assertEquals(List(2) { maxOf(events, 0) + 1 }, niceness("hoshi-search"))
    }

    private fun niceness(thread: String) = tasks.listFiles()!!
        .mapNotNull { runCatching { it.resolve("stat").readText() }.getOrNull() }
        .filter { "($thread" in it }
        .map { it.substringAfterLast(") ").split(' ')[16].toInt() }

    private fun after(millis: Long) = Thread.sleep(millis).run { wakeUps() }

    /** How often the kernel has switched to each of the core's threads. */
    private fun wakeUps() = tasks.listFiles()!!
        .mapNotNull { runCatching { it.resolve("status").readLines() }.getOrNull() }
        .filter { "hoshi-" in it[0] }
        .map { status -> status.take(1) + status.filter { "ctxt_switches" in it } }
}
