package app.hoshi.device

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.os.Build
import android.os.PowerManager
import app.hoshi.compat.Api29
import app.hoshi.core.Event
import app.hoshi.core.Heat

/** Tells the core of the battery saver and, from Android 10 on, of the device's heat. */
class Power(private val context: Context, private val send: (Event) -> Unit) {
    private val manager = context.getSystemService(Context.POWER_SERVICE) as PowerManager
    private val onSaver = object : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) = report()
    }
    private val stopWatchingHeat: (() -> Unit)? =
        if (Build.VERSION.SDK_INT >= 29) Api29.watchHeat(manager, ::report) else null

    init {
        context.registerReceiver(onSaver, IntentFilter(PowerManager.ACTION_POWER_SAVE_MODE_CHANGED))
    }

    fun report() {
        val heat = if (Build.VERSION.SDK_INT >= 29) Api29.heat(manager) else Heat.NORMAL
        send(Event.Power(heat, isSaving = manager.isPowerSaveMode))
    }

    fun close() {
        context.unregisterReceiver(onSaver)
        stopWatchingHeat?.invoke()
    }
}
