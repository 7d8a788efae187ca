package app.hoshi.records

import android.app.Activity
import android.content.ActivityNotFoundException
import android.content.Intent
import android.net.Uri
import android.os.Parcelable
import android.provider.OpenableColumns
import app.hoshi.core.Event
import app.hoshi.core.NamedFile
import app.hoshi.core.recordReadLimit
import app.hoshi.online.LINK_SCHEME
import java.io.ByteArrayOutputStream
import java.io.FileNotFoundException
import java.io.InputStream
import kotlin.concurrent.thread

private const val PICK_ONE = 1
private const val PICK_SEVERAL = 2

/** Reads the files that other apps hand over. */
class IncomingRecords(private val activity: Activity, private val send: (Event) -> Unit) {
    private val resolver = activity.applicationContext.contentResolver

    /** The files come back through the activity's result. */
    fun pick(several: Boolean) {
        val intent = Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE)
        intent.setType("*/*").putExtra(Intent.EXTRA_ALLOW_MULTIPLE, several)
        try {
            activity.startActivityForResult(intent, if (several) PICK_SEVERAL else PICK_ONE)
        } catch (error: ActivityNotFoundException) {
            send(failure(error))
        }
    }

    fun takePicked(request: Int, answer: Intent) {
        val listed = answer.clipData?.run { List(itemCount) { getItemAt(it).uri }.filterNotNull() }
        val uris = listed ?: listOfNotNull(answer.data)
        if (request == PICK_SEVERAL) readAll(uris) else uris.forEach { read(it, Event::OpenRecord) }
    }

    @Suppress("DEPRECATION")
    fun open(intent: Intent) {
        try {
            val stream = { intent.getParcelableExtra<Parcelable>(Intent.EXTRA_STREAM) as? Uri }
            val streams = { intent.getParcelableArrayListExtra<Parcelable>(Intent.EXTRA_STREAM) }
            when (intent.action) {
                Intent.ACTION_VIEW -> intent.data?.let(::receive)
                Intent.ACTION_SEND -> stream()?.let(::receive)
                Intent.ACTION_SEND_MULTIPLE -> readAll(streams().orEmpty().filterIsInstance<Uri>())
            }
        } catch (error: RuntimeException) {
            // Extras are unpacked only now, and may name classes that only the sender has.
            send(failure(error))
        }
    }

    private fun receive(uri: Uri) = when (uri.scheme) {
        LINK_SCHEME -> send(Event.FollowLink(uri.toString()))
        else -> read(uri, Event::ReceiveFile)
    }

    private fun read(uri: Uri, event: (ByteArray) -> Event) = sendLater {
        val file = read(uri, recordReadLimit())
        file.failure?.let(Event::FileFailed) ?: event(file.bytes)
    }

    private fun readAll(uris: List<Uri>) {
        if (uris.isEmpty()) return
        sendLater {
            var room = recordReadLimit()
            Event.OpenFiles(uris.map { uri -> read(uri, room).also { room -= it.bytes.size } })
        }
    }

    /** On a thread of its own, since the other app may first have to download a file. */
    private fun sendLater(event: () -> Event) {
        thread(name = "hoshi-record") { send(event()) }
    }

    private fun read(uri: Uri, limit: Int) = try {
        val stream = resolver.openInputStream(uri) ?: throw FileNotFoundException("$uri")
        NamedFile(name(uri), stream.use { it.readAtMost(limit) }, null)
    } catch (error: Exception) {
        // Another app's provider can throw anything.
        NamedFile(name(uri), ByteArray(0), error.reason)
    }

    private fun name(uri: Uri) = runCatching {
        resolver.query(uri, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)
            ?.use { if (it.moveToFirst()) it.getString(0) else null }
    }.getOrNull() ?: uri.lastPathSegment.orEmpty()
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
