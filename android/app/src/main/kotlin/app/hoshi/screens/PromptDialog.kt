package app.hoshi.screens

import android.app.Dialog
import android.graphics.drawable.InsetDrawable
import android.view.KeyEvent
import android.view.MotionEvent
import android.view.ViewGroup.LayoutParams.WRAP_CONTENT
import android.widget.ScrollView
import app.hoshi.R
import app.hoshi.core.Event
import app.hoshi.core.Prompt
import app.hoshi.widgets.ButtonBar
import app.hoshi.widgets.Column
import app.hoshi.widgets.Look

private const val MAX_WIDTH_DP = 400

/** It stays until the core's view no longer has the prompt. */
class PromptDialog(private val look: Look, prompt: Prompt) :
    Dialog(look.context, R.style.Hoshi_Prompt) {
    private var isTouched = false

    init {
        val content = Column(look).apply {
            setPadding(look.dp(24), look.dp(22), look.dp(24), look.dp(22))
            addView(look.heading(21f).apply { text = prompt.title })
            addView(
                look.label(16f, look.muted).apply {
                    text = prompt.text
                    setLineSpacing(0f, 1.15f)
                    setPadding(0, look.dp(10), 0, look.dp(22))
                },
            )
            addView(ButtonBar(look).show(prompt.controls))
        }
        setTitle(prompt.title)
        setContentView(ScrollView(context).apply { addView(content) })
        window?.setBackgroundDrawable(InsetDrawable(look.rounded(look.surface, 26), look.dp(12)))
        val room = look.dp(context.resources.configuration.screenWidthDp.coerceAtMost(MAX_WIDTH_DP))
        window?.setLayout(room, WRAP_CONTENT)
    }

    /** Older versions of Android do not take Escape for Back. */
    override fun onKeyDown(keyCode: Int, event: KeyEvent): Boolean {
        if (keyCode != KeyEvent.KEYCODE_ESCAPE) return super.onKeyDown(keyCode, event)
        cancel()
        return true
    }

    override fun onTouchEvent(event: MotionEvent): Boolean {
        isTouched = true
        return super.onTouchEvent(event).also { isTouched = false }
    }

    /** A touch outside, or Back. */
    override fun cancel() = look.send(if (isTouched) Event.TapBesidePrompt else Event.Dismiss)
}
