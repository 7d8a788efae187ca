package app.hoshi

import android.app.Activity
import android.content.Intent
import android.media.AudioManager
import android.os.Bundle
import android.view.KeyEvent
import app.hoshi.core.Event
import app.hoshi.core.OpenException
import app.hoshi.screens.failureScreen

/** Passes what the system tells an activity on to the [Shell]. */
class MainActivity : Activity() {
    /** Null if the core cannot start. */
    private var shell: Shell? = null

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        volumeControlStream = AudioManager.STREAM_MUSIC
        val application = application as HoshiApplication
        val isNewProcess = application.core == null
        val core = try {
            application.openCore()
        } catch (error: OpenException) {
            return setContentView(failureScreen(this, error))
        } catch (error: LinkageError) {
            return setContentView(failureScreen(this, error))
        }

        val isReturning = savedInstanceState != null ||
            intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (isReturning && isNewProcess) core.send(Event.Restore)
        shell = Shell(this, core)
        if (!isReturning) shell?.records?.open(intent)
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        shell?.records?.open(intent)
    }

    override fun onActivityResult(requestCode: Int, resultCode: Int, data: Intent?) {
        if (resultCode == RESULT_OK) data?.let { shell?.records?.takePicked(requestCode, it) }
    }

    override fun onRequestPermissionsResult(
        requestCode: Int,
        permissions: Array<out String>,
        grantResults: IntArray,
    ) {
        shell?.noticeLeave?.report()
    }

    override fun onStart() {
        super.onStart()
        shell?.enterForeground()
    }

    override fun onStop() {
        if (!isChangingConfigurations) shell?.enterBackground()
        super.onStop()
    }

    override fun onDestroy() {
        shell?.close()
        super.onDestroy()
    }

    override fun onKeyDown(keyCode: Int, event: KeyEvent) =
        shell?.shortcut(event) == true || super.onKeyDown(keyCode, event)

    /** From Android 13 on, `BackGesture` is called instead. */
    @Suppress("DEPRECATION", "OVERRIDE_DEPRECATION")
    override fun onBackPressed() {
        if (shell?.goBack() != true) super.onBackPressed()
    }
}
