package app.hoshi

import android.content.Intent
import android.os.Build
import android.os.PowerManager
import app.hoshi.support.Phone
import app.hoshi.support.press
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Assume.assumeTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf

@RunWith(RobolectricTestRunner::class)
class PowerTest {
    @get:Rule
    val phone = Phone()
    private val manager
        get() = shadowOf(phone.application.getSystemService(PowerManager::class.java))

    private fun thinksLess(): Boolean {
        phone.settle()
        return "hot or saving power" in phone.words()
    }

    @Test
    fun theBatterySaverIsHeardOfAtLaunchAndWhenItChanges() {
        manager.setIsPowerSaveMode(true)
        phone.launch().press("settings")
        assertTrue(thinksLess())
        manager.setIsPowerSaveMode(false)
        phone.application.sendBroadcast(Intent(PowerManager.ACTION_POWER_SAVE_MODE_CHANGED))
        assertFalse(thinksLess())
    }

    @Test
    fun heatCountsFromModerateThrottlingOn() {
        assumeTrue("this Android does not tell of heat", Build.VERSION.SDK_INT >= 29)
        phone.launch().press("settings")
        for ((status, isHot) in listOf(
            PowerManager.THERMAL_STATUS_MODERATE to true,
            PowerManager.THERMAL_STATUS_LIGHT to false,
            PowerManager.THERMAL_STATUS_CRITICAL to true,
            PowerManager.THERMAL_STATUS_NONE to false,
        )) {
            manager.setCurrentThermalStatus(status)
            assertEquals("at status $status", isHot, thinksLess())
        }
    }
}
