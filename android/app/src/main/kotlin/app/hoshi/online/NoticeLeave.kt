package app.hoshi.online

import android.app.Activity
import android.app.NotificationManager
import android.os.Build
import app.hoshi.core.Event

/** Gets the user's leave to show notifications. */
class NoticeLeave(private val activity: Activity, private val send: (Event) -> Unit) {
    private val isGiven
        get() = activity.getSystemService(NotificationManager::class.java).areNotificationsEnabled()

    /** If the system has to ask, the activity calls [report] once it has. */
    fun ask() = if (Build.VERSION.SDK_INT >= 33 && !isGiven) {
        activity.requestPermissions(arrayOf("android.permission.POST_NOTIFICATIONS"), 0)
    } else {
        report()
    }

    fun report() {
        if (isGiven) startNoticeJob(activity)
        send(if (isGiven) Event.NoticesAllowed(null) else Event.NoticesDenied)
    }
}
