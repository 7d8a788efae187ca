package app.hoshi.support

import android.app.Activity
import android.content.ClipData
import android.content.Intent
import android.net.Uri
import org.robolectric.Shadows.shadowOf
import java.io.InputStream

/** A file that another app offers. */
fun Phone.offer(content: InputStream, name: String = "game.sgf"): Uri =
    Uri.parse("content://files/$name").also {
        shadowOf(application.contentResolver).registerInputStream(it, content)
    }

fun Phone.viewing(record: String): Intent = Intent(
    Intent.ACTION_VIEW,
).setDataAndType(offer(record.byteInputStream()), "application/x-go-sgf")

/** Answers the picker if it is open for several files, and otherwise shares them to the app. */
fun Phone.handOver(files: List<Uri>) {
    val request = shadowOf(activity).nextStartedActivityForResult?.intent
    if (request?.getBooleanExtra(Intent.EXTRA_ALLOW_MULTIPLE, false) != true) {
        val intent = Intent(Intent.ACTION_SEND_MULTIPLE)
        return deliver(intent.putParcelableArrayListExtra(Intent.EXTRA_STREAM, ArrayList(files)))
    }
    val picked = ClipData.newRawUri(null, files[0])
    files.drop(1).forEach { picked.addItem(ClipData.Item(it)) }
    val answer = Intent().apply { clipData = picked }
    shadowOf(activity).receiveResult(request, Activity.RESULT_OK, answer)
    settle()
}

/** What the app that the user picks from the share sheet is sent, if that was opened last. */
@Suppress("DEPRECATION")
fun Phone.lastShare(): Intent? =
    shadowOf(application).peekNextStartedActivity()?.getParcelableExtra(Intent.EXTRA_INTENT)

@Suppress("DEPRECATION")
val Intent.stream: Uri? get() = getParcelableExtra(Intent.EXTRA_STREAM)

fun Phone.read(uri: Uri): ByteArray =
    application.contentResolver.openFileDescriptor(uri, "r")!!.use {
        java.io.FileInputStream(it.fileDescriptor).readBytes()
    }
