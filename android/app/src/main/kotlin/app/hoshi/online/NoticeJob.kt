package app.hoshi.online

import android.app.Notification
import android.app.NotificationChannel
import android.app.NotificationManager
import android.app.PendingIntent
import android.app.job.JobInfo
import android.app.job.JobParameters
import android.app.job.JobScheduler
import android.app.job.JobService
import android.content.ComponentName
import android.content.Context
import android.content.Intent
import android.net.Uri
import app.hoshi.MainActivity
import app.hoshi.R
import app.hoshi.core.GameNotification
import app.hoshi.core.noticeCall
import app.hoshi.core.takeNotices
import java.util.Locale
import kotlin.concurrent.thread

private const val JOB = 1
private const val CHANNEL = "games"

/** The system runs it now and then, with or without the app open. */
class NoticeJob : JobService() {
    override fun onStartJob(parameters: JobParameters?): Boolean {
        thread(name = "hoshi-notices") {
            check()
            jobFinished(parameters, false)
        }
        return true
    }

    override fun onStopJob(parameters: JobParameters?) = false

    private fun check() {
        val reply = noticeCall(filesDir.path)?.let { answer(it) {} }
        val locale = Locale.getDefault().toLanguageTag()
        val report = takeNotices(filesDir.path, locale, reply?.status ?: 0, reply?.body.orEmpty())
        if (report == null) return
        if (!report.goesOn) return stopNoticeJob(this)
        val manager = getSystemService(NotificationManager::class.java)
        val importance = NotificationManager.IMPORTANCE_DEFAULT
        manager.createNotificationChannel(NotificationChannel(CHANNEL, report.channel, importance))
        report.notifications.forEach { manager.notify(it.link, 0, build(it)) }
    }

    private fun build(notice: GameNotification): Notification {
        val open = Intent(Intent.ACTION_VIEW, Uri.parse(notice.link))
        open.setClass(this, MainActivity::class.java)
        val onTap = PendingIntent.getActivity(this, 0, open, PendingIntent.FLAG_IMMUTABLE)
        return Notification.Builder(this, CHANNEL)
            .setSmallIcon(R.drawable.icon_online)
            .setContentTitle(notice.title)
            .setContentText(notice.text)
            .setContentIntent(onTap)
            .setAutoCancel(true)
            .build()
    }
}

fun startNoticeJob(context: Context) {
    val job = JobInfo.Builder(JOB, ComponentName(context, NoticeJob::class.java))
        .setPeriodic(JobInfo.getMinPeriodMillis())
        .setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY)
        .setPersisted(true)
    context.getSystemService(JobScheduler::class.java).schedule(job.build())
}

fun stopNoticeJob(context: Context) = context.getSystemService(JobScheduler::class.java).cancel(JOB)
