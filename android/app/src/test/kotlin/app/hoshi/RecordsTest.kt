package app.hoshi

import android.app.Activity
import android.content.Intent
import android.net.Uri
import android.provider.OpenableColumns
import app.hoshi.core.Screen
import app.hoshi.support.Phone
import app.hoshi.support.back
import app.hoshi.support.handOver
import app.hoshi.support.lastShare
import app.hoshi.support.offer
import app.hoshi.support.press
import app.hoshi.support.read
import app.hoshi.support.stream
import app.hoshi.support.viewing
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import java.io.FileNotFoundException
import java.io.IOException
import java.io.InputStream

private const val RECORD = "(;SZ[9]PB[One]PW[Two];B[ee];W[cc])"

@RunWith(RobolectricTestRunner::class)
class RecordsTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun aRecordLaunchesTheAppAndIsNotOpenedAgain(): Unit = with(phone) {
        val intent = viewing(RECORD)
        assertEquals(1, application.packageManager.queryIntentActivities(intent, 0).size)
        launch(intent)
        press("next")
        recreate()
        relaunch()
        assertNull(view.prompt)
        assertEquals(1, board.position.moves)
    }

    @Test
    fun aRecordIsSentToTheApp() = with(phone.launch()) {
        val file = offer(RECORD.byteInputStream())
        deliver(Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_STREAM, file))
        assertEquals(Screen.REPLAY, view.screen)
    }

    @Test
    fun aRecordIsPicked() = with(phone.launch()) {
        press("saved-games", "open-record")
        val request = shadowOf(activity).nextStartedActivityForResult.intent
        assertEquals(Intent.ACTION_OPEN_DOCUMENT, request.action)
        val answer = Intent().setData(offer(RECORD.byteInputStream()))
        shadowOf(activity).receiveResult(request, Activity.RESULT_OK, answer)
        settle()
        assertEquals(2, board.scrubber!!.max)
    }

    @Test
    fun severalFilesArePickedAndEachFailureIsNamed() = with(phone.launch()) {
        val broken = object : InputStream() {
            override fun read() = throw IOException("offline")
        }
        press("saved-games", "manage", "import")
        handOver(listOf(offer(broken, "away.sgf"), offer(RECORD.byteInputStream())))
        assertTrue(words(), listOf("1 game was added", "away.sgf", "offline").all { it in words() })

        press("saved-games", "search", "select", "entry-1")
        assertTrue(find("entry-1").createAccessibilityNodeInfo().isSelected)
    }

    @Test
    fun theAppIsOfferedForZipFiles() {
        for (action in listOf(Intent.ACTION_VIEW, Intent.ACTION_SEND_MULTIPLE)) {
            val intent = Intent(action).setType("application/zip")
            assertEquals(1, phone.application.packageManager.queryIntentActivities(intent, 0).size)
        }
    }

    @Test
    fun anEndlessFileAndABrokenOneAreRefusedWithTheCause() = with(phone.launch()) {
        val reads = mapOf<String, () -> Int>(
            "larger" to { 32 },
            "offline" to { throw IOException("offline") },
        )
        for ((cause, next) in reads) {
            val stream = object : InputStream() {
                override fun read() = next()
            }
            deliver(Intent(Intent.ACTION_VIEW, offer(stream)))
            assertTrue(words(), cause in words())
            press("ok")
        }
    }

    @Test
    fun theReceiverOfAGameCanReadThatAlone(): Unit = with(phone) {
        launch(viewing(RECORD))
        back()
        press("saved-games", "share-1")
        val share = lastShare()!!
        val file = share.stream!!
        val resolver = application.contentResolver
        assertEquals("application/x-go-sgf", resolver.getType(file))
        assertTrue(share.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
        assertTrue(";W[cc]" in read(file).decodeToString())
        resolver.query(file, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)!!.use {
            it.moveToFirst()
            assertEquals("hoshi-One-Two.sgf", it.getString(0))
        }

        application.cacheDir.resolve("private").writeText("not shared")
        assertThrows(FileNotFoundException::class.java) {
            read(Uri.parse("content://app.hoshi.records/..%2Fprivate"))
        }
        assertThrows(FileNotFoundException::class.java) {
            resolver.openFileDescriptor(file, "w")
        }
    }
}
