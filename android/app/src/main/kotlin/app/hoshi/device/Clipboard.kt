package app.hoshi.device

import android.content.ClipData
import android.content.ClipboardManager
import android.content.Context
import app.hoshi.core.Event
import app.hoshi.records.reason

private val Context.clipboard get() = getSystemService(ClipboardManager::class.java)

fun copy(context: Context, text: String, send: (Event) -> Unit) = try {
    context.clipboard.setPrimaryClip(ClipData.newPlainText(null, text))
} catch (error: RuntimeException) {
    // The clipboard holds about a megabyte.
    send(Event.ShareFailed(error.reason))
}

fun paste(context: Context, send: (Event) -> Unit) =
    send(Event.Pasted(context.clipboard.primaryClip?.getItemAt(0)?.text?.toString().orEmpty()))
