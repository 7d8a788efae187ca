package app.hoshi

import app.hoshi.support.Phone
import app.hoshi.support.press
import org.junit.Assert.assertSame
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

@RunWith(RobolectricTestRunner::class)
class AboutTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun aCrashOfTheShellIsKeptAndStillReachesTheSystem(): Unit = with(phone) {
        val crash = IllegalStateException("no window")
        var passedOn: Throwable? = null
        application.crashHandler { _, error -> passedOn = error }
            .uncaughtException(Thread.currentThread(), crash)
        assertSame(crash, passedOn)
        launch().press("settings", "about")
        assertTrue(words(), "IllegalStateException: no window" in words())
    }

    @Test
    fun theLicencesComeFromTheApk(): Unit = with(phone) {
        application.hasNetwork = true
        launch().press("settings", "about", "licences")
        assertTrue(listOf("uniffi", "JNA", "Apache License").all { it in words() })
    }
}
