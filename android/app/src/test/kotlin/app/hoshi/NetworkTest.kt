package app.hoshi

import app.hoshi.core.Event
import app.hoshi.core.Screen
import app.hoshi.support.Phone
import app.hoshi.support.replay
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assume.assumeTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

private const val LARGE = "large-network.bin"

@RunWith(RobolectricTestRunner::class)
class NetworkTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun maxPlaysWithTheNetworkInTheApk() = with(phone) {
        val packed = application.assets.list("").orEmpty()
        assumeTrue("this build has no network", "network.bin" in packed)
        application.hasNetwork = true
        launch()
        assertFalse(LARGE in application.assetsRead)
        replay(
            """{"steps": [
                {"press": "new-game"}, {"press": "level-max"}, {"press": "start"},
                {"play": ["C3"]}, {"do": "wait"},
                {"expect": {"moves": 2, "prompt": null, "shows": "Max"}}
            ]}""",
        )
        assertEquals(LARGE in packed, LARGE in application.assetsRead)
        core.send(Event.Open(Screen.QUESTIONS))
        settle()
        replay("""{"steps": [{"expect": {"shows": "Permission is hereby granted"}}]}""")
    }
}
