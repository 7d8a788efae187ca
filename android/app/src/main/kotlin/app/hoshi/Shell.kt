package app.hoshi

import android.app.Activity
import android.os.Build
import android.view.KeyEvent
import app.hoshi.compat.Api33
import app.hoshi.core.AppView
import app.hoshi.core.Effect
import app.hoshi.core.Event
import app.hoshi.core.KeyPress
import app.hoshi.device.Power
import app.hoshi.device.Sounds
import app.hoshi.device.Surroundings
import app.hoshi.device.announce
import app.hoshi.device.copy
import app.hoshi.device.drawEdgeToEdge
import app.hoshi.device.paste
import app.hoshi.device.vibrate
import app.hoshi.online.NoticeLeave
import app.hoshi.online.openLink
import app.hoshi.online.shareLink
import app.hoshi.online.stopNoticeJob
import app.hoshi.records.IncomingRecords
import app.hoshi.records.OutgoingFiles
import app.hoshi.screens.BackGesture
import app.hoshi.screens.PromptDialog
import app.hoshi.screens.Stage
import app.hoshi.widgets.Look

/** Joins the core to one activity's window. */
class Shell(private val activity: Activity, private val core: Core) : Core.Window {
    val records = IncomingRecords(activity, core::send)
    val noticeLeave = NoticeLeave(activity, core::send)
    private val outgoing = OutgoingFiles(activity, core::send)
    private val sounds = Sounds(activity)
    private val surroundings = Surroundings(activity, core::send)
    private val power = Power(activity, core::send)
    private val stage = Stage(activity) { viewport ->
        core.send(Event.Resize(viewport))
        core.settledView()
    }
    private val backGesture = BackGesture(stage) { goBack() }
    private val interceptBack: ((Boolean) -> Unit)? =
        if (Build.VERSION.SDK_INT >= 33) Api33.backSwitch(activity, backGesture) else null

    private var shown: AppView? = null
    private var look: Look? = null
    private var dialog: PromptDialog? = null

    init {
        activity.setContentView(stage)
        core.window = this
        surroundings.report()
        show(core.settledView())
    }

    override fun show(view: AppView) {
        val before = shown
        if (view === before) return
        shown = view
        val look = look?.takeIf { it.palette == view.palette }
            ?: Look(activity, view.palette, core).also { drawEdgeToEdge(activity.window, it) }
        this.look = look

        if (view.screen != before?.screen) activity.title = view.title
        stage.show(view, look)
        if (view.prompt != before?.prompt) {
            dialog?.dismiss()
            dialog = view.prompt?.let { PromptDialog(look, it) }?.apply { show() }
        }
        // Left alone at home, so that the system can show its own way out of the app.
        if ((view.back != null) != (before?.back != null)) interceptBack?.invoke(view.back != null)
    }

    override fun play(effect: Effect) = when (effect) {
        is Effect.Sound -> sounds.play(effect.cue)
        is Effect.Haptic -> vibrate(stage, effect.cue)
        is Effect.Announce -> announce(stage, effect.text)
        is Effect.Share -> outgoing.share(effect)
        is Effect.ShareFile -> outgoing.share(effect)
        is Effect.SharePicture -> outgoing.share(effect)
        is Effect.PickFile -> records.pick(several = false)
        is Effect.PickFiles -> records.pick(several = true)
        is Effect.Copy -> copy(activity, effect.text, core::send)
        is Effect.ReadClipboard -> paste(activity, core::send)
        is Effect.ShareLink -> shareLink(activity, effect.url, core::send)
        is Effect.OpenLink -> openLink(activity, effect.url, core::send)
        is Effect.AskForNotices -> noticeLeave.ask()
        is Effect.StopNotices -> stopNoticeJob(activity)
        is Effect.Courier -> Unit
        is Effect.Motion -> stage.play(effect.motion)
    }

    fun goBack() = (shown?.back != null).also { if (it) core.send(Event.Back) }

    /** The keys that work wherever the focus is. */
    fun shortcut(event: KeyEvent): Boolean {
        val key = when (event.keyCode) {
            KeyEvent.KEYCODE_P -> KeyPress.PASS
            KeyEvent.KEYCODE_ESCAPE -> KeyPress.ESCAPE
            else -> return stage.offerToBoard(event)
        }
        if (event.repeatCount == 0 && event.hasNoModifiers()) core.send(Event.Key(key))
        return true
    }

    fun enterForeground() {
        surroundings.report()
        power.report()
        core.send(Event.Foreground)
    }

    fun enterBackground() {
        core.send(Event.Background)
        // From now on the process may be killed, so the place to return to must be on the disk.
        core.settledView()
    }

    fun close() {
        if (core.window === this) core.window = null
        dialog?.dismiss()
        surroundings.close()
        power.close()
        sounds.close()
    }
}
