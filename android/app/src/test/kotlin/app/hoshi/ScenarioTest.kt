package app.hoshi

import app.hoshi.support.Phone
import app.hoshi.support.given
import app.hoshi.support.replay
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner

/** The scenario files that every shell replays, on the oldest Android and on the newest. */
@RunWith(ParameterizedRobolectricTestRunner::class)
class ScenarioTest(private val file: String) {
    @get:Rule
    val phone = Phone()

    @Test
    fun replays() = phone.launch().replay(given("scenarios").resolve(file).readText())

    companion object {
        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}")
        fun files() = given("scenarios").list()!!.filter { it.endsWith(".json") }.sorted()
            .also { check(it.isNotEmpty()) }
    }
}
