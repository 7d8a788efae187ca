package app.hoshi.newest

import android.security.net.config.ApplicationConfig
import android.security.net.config.ManifestConfigSource
import org.junit.Assert.assertEquals
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment

/** Asks Android's own reader of the manifest, since the JVM's HTTP does not. */
@RunWith(RobolectricTestRunner::class)
class CleartextTest {
    @Test
    fun plainHttpGoesOnlyToTheDeviceItself() {
        val policy = ApplicationConfig(ManifestConfigSource(RuntimeEnvironment.getApplication()))
        val own = listOf("localhost", "127.0.0.1", "[::1]")
        val others = listOf("go.example", "localhost.go.example", "192.0.2.1")
        assertEquals(own, (own + others).filter(policy::isCleartextTrafficPermitted))
    }
}
