package app.hoshi.records

import android.app.Activity
import android.content.ActivityNotFoundException
import android.content.ContentResolver
import android.content.Intent
import android.net.Uri
import android.os.Parcelable
import app.hoshi.core.Event
import app.hoshi.core.recordReadLimit
import app.hoshi.online.LINK_SCHEME
import java.io.ByteArrayOutputStream
import java.io.FileNotFoundException
import java.io.InputStream
import kotlin.concurrent.thread

/** Reads the files that other apps hand over. */
class IncomingRecords(private val activity: Activity, private val send: (Event) -> Unit) {
    /** The file comes back through the activity's result. */
    fun pick() {
        val intent = Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE)
        try {
            activity.startActivityForResult(intent.setType("*/*"), 1)
        } catch (error: ActivityNotFoundException) {
            send(failure(error))
        }
    }

    @Suppress("DEPRECATION")
    fun open(intent: Intent) {
        try {
            val stream = { intent.getParcelableExtra<Parcelable>(Intent.EXTRA_STREAM) as? Uri }
            when (intent.action) {
                Intent.ACTION_VIEW -> intent.data?.let(::receive)
                Intent.ACTION_SEND -> stream()?.let(::receive)
            }
        } catch (error: RuntimeException) {
            // Extras are unpacked only now, and may name classes that only the sender has.
            send(failure(error))
        }
    }

    /** The file that was picked. */
    fun open(uri: Uri) = read(uri, Event::OpenRecord)

    private fun receive(uri: Uri) = when (uri.scheme) {
        LINK_SCHEME -> send(Event.FollowLink(uri.toString()))
        else -> read(uri, Event::ReceiveFile)
    }

    /** On a thread of its own, since the other app may first have to download the file. */
    private fun read(uri: Uri, event: (ByteArray) -> Event) {
        val resolver = activity.applicationContext.contentResolver
        thread(name = "hoshi-record") { send(read(resolver, uri, event)) }
    }

    private fun read(resolver: ContentResolver, uri: Uri, event: (ByteArray) -> Event) = try {
        val stream = resolver.openInputStream(uri) ?: throw FileNotFoundException("$uri")
        event(stream.use { it.readAtMost(recordReadLimit()) })
    } catch (error: Exception) {
        // Another app's provider can throw anything.
        failure(error)
    }
}

internal val Exception.reason get() = message ?: toString()

private fun failure(error: Exception) = Event.FileFailed(error.reason)

internal fun InputStream.readAtMost(limit: Int): ByteArray {
    val bytes = ByteArrayOutputStream()
    val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
    while (bytes.size() < limit) {
        val count = read(buffer, 0, minOf(buffer.size, limit - bytes.size()))
        if (count < 0) break
        bytes.write(buffer, 0, count)
    }
    return bytes.toByteArray()
}
