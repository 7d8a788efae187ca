package app.hoshi.widgets

import android.graphics.drawable.GradientDrawable
import android.widget.SeekBar
import app.hoshi.core.Event
import app.hoshi.core.Scrubber

class ReplaySlider(private val look: Look) :
    SeekBar(look.context),
    SeekBar.OnSeekBarChangeListener {
    private var isHeld = false

    init {
        tag = "slider"
        progressTintList = tint(look.accent)
        progressBackgroundTintList = tint(look.muted)
        thumb = look.rounded(look.accent, 0).apply {
            shape = GradientDrawable.OVAL
            setSize(look.dp(22), look.dp(22))
        }
        splitTrack = false
        // Clear of the screen's edges, where a drag would be taken for the back gesture.
        setPadding(look.dp(28), 0, look.dp(28), 0)
        setOnSeekBarChangeListener(this)
    }

    fun show(scrubber: Scrubber) = apply {
        place(scrubber.frame)
        contentDescription = scrubber.label
        max = scrubber.max
        // Under a finger, the core's value lags behind.
        if (!isHeld) progress = scrubber.value
    }

    override fun onProgressChanged(bar: SeekBar, progress: Int, fromUser: Boolean) {
        if (fromUser) look.send(Event.Seek(progress))
    }

    override fun onStartTrackingTouch(bar: SeekBar) {
        isHeld = true
    }

    override fun onStopTrackingTouch(bar: SeekBar) {
        isHeld = false
    }
}
