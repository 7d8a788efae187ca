package app.hoshi.online

import android.app.Activity
import android.content.ActivityNotFoundException
import android.content.Intent
import android.net.Uri
import app.hoshi.core.Event
import app.hoshi.records.reason

const val LINK_SCHEME = "hoshi"

fun shareLink(activity: Activity, url: String, send: (Event) -> Unit) {
    val intent = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, url)
    start(activity, Intent.createChooser(intent, null), send)
}

fun openLink(activity: Activity, url: String, send: (Event) -> Unit) =
    start(activity, Intent(Intent.ACTION_VIEW, Uri.parse(url)), send)

private fun start(activity: Activity, intent: Intent, send: (Event) -> Unit) = try {
    activity.startActivity(intent)
} catch (error: ActivityNotFoundException) {
    send(Event.ShareFailed(error.reason))
}
