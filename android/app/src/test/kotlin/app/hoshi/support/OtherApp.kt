package app.hoshi.support

import android.content.Intent
import android.net.Uri
import org.robolectric.Shadows.shadowOf
import java.io.InputStream

/** A file that another app offers. */
fun Phone.offer(content: InputStream): Uri = Uri.parse("content://files/game.sgf").also {
    shadowOf(application.contentResolver).registerInputStream(it, content)
}

fun Phone.viewing(record: String): Intent = Intent(
    Intent.ACTION_VIEW,
).setDataAndType(offer(record.byteInputStream()), "application/x-go-sgf")

/** What the app that the user picks from the share sheet is sent. */
@Suppress("DEPRECATION")
fun Phone.lastShare(): Intent =
    shadowOf(application).peekNextStartedActivity().getParcelableExtra(Intent.EXTRA_INTENT)!!

@Suppress("DEPRECATION")
val Intent.stream: Uri get() = getParcelableExtra(Intent.EXTRA_STREAM)!!

fun Phone.read(uri: Uri): String = application.contentResolver.openFileDescriptor(uri, "r")!!.use {
    java.io.FileInputStream(it.fileDescriptor).readBytes().decodeToString()
}
