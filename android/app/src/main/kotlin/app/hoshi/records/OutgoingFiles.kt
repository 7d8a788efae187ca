package app.hoshi.records

import android.app.Activity
import android.content.ActivityNotFoundException
import android.content.ClipData
import android.content.Intent
import android.graphics.Bitmap
import android.graphics.Canvas
import app.hoshi.board.Painter
import app.hoshi.core.Effect
import app.hoshi.core.Event
import app.hoshi.core.Picture
import java.io.ByteArrayOutputStream
import java.io.IOException
import kotlin.concurrent.thread

/** Hands files to the share sheet. */
class OutgoingFiles(private val activity: Activity, private val send: (Event) -> Unit) {
    fun share(it: Effect.Share) = share(it.fileName, it.mediaType, it.text::encodeToByteArray)

    fun share(it: Effect.ShareFile) = share(it.fileName, it.mediaType, it::bytes)

    fun share(it: Effect.SharePicture) = share(it.fileName, "image/png") { png(it.picture) }

    /** On a thread of its own, since a picture or a backup takes a while to write. */
    private fun share(name: String, type: String, content: () -> ByteArray) {
        thread(name = "hoshi-record") {
            try {
                val uri = SharedRecords.publish(activity, name, type, content())
                val intent = Intent(Intent.ACTION_SEND)
                    .setType(type)
                    .putExtra(Intent.EXTRA_STREAM, uri)
                    .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
                intent.clipData = ClipData.newRawUri(name, uri)
                activity.runOnUiThread { offer(intent) }
            } catch (error: IOException) {
                send(Event.ShareFailed(error.reason))
            }
        }
    }

    private fun offer(intent: Intent) = try {
        activity.startActivity(Intent.createChooser(intent, null))
    } catch (error: ActivityNotFoundException) {
        send(Event.ShareFailed(error.reason))
    }
}

private fun png(picture: Picture): ByteArray {
    val (width, height, shapes) = picture
    val bitmap = Bitmap.createBitmap(width.toInt(), height.toInt(), Bitmap.Config.ARGB_8888)
    Painter().draw(Canvas(bitmap), shapes)
    val png = ByteArrayOutputStream()
    bitmap.compress(Bitmap.CompressFormat.PNG, 100, png)
    return png.toByteArray()
}
