package app.hoshi.widgets

import android.content.res.ColorStateList
import android.widget.ImageButton
import app.hoshi.R
import app.hoshi.core.Control
import app.hoshi.core.ControlIcon

fun iconOf(control: Control): Int? = when (control.icon) {
    ControlIcon.BACK -> R.drawable.icon_back
    ControlIcon.DELETE -> R.drawable.icon_delete
    ControlIcon.ESTIMATE -> R.drawable.icon_estimate
    ControlIcon.HELP -> R.drawable.icon_help
    ControlIcon.HINT -> R.drawable.icon_hint
    ControlIcon.LEARN -> R.drawable.icon_learn
    ControlIcon.LESS -> R.drawable.icon_less
    ControlIcon.MORE -> R.drawable.icon_more
    ControlIcon.ONLINE -> R.drawable.icon_online
    ControlIcon.PROBLEMS -> R.drawable.icon_problems
    ControlIcon.REPLAY -> R.drawable.icon_replay
    ControlIcon.REVIEW -> R.drawable.icon_review
    ControlIcon.SAVED_GAMES -> R.drawable.icon_saved_games
    ControlIcon.SETTINGS -> R.drawable.icon_settings
    ControlIcon.SHARE -> R.drawable.icon_share
    ControlIcon.STATISTICS -> R.drawable.icon_statistics
    ControlIcon.CLOCK -> R.drawable.icon_clock
    ControlIcon.PAUSE -> R.drawable.icon_pause
    ControlIcon.PLAY -> R.drawable.icon_play
    ControlIcon.RESET -> R.drawable.icon_reset
    ControlIcon.REDO -> R.drawable.icon_redo
    ControlIcon.COMPUTER -> R.drawable.icon_computer
    ControlIcon.SPEECH -> R.drawable.icon_speech
    ControlIcon.PEOPLE -> R.drawable.icon_people
    ControlIcon.PREVIOUS -> R.drawable.icon_previous
    ControlIcon.NEXT -> R.drawable.icon_next
    ControlIcon.MENU -> R.drawable.icon_menu
    null -> null
}

/** A control as a picture. Its label is spoken, and shown on a long press. */
open class IconButton(private val look: Look, ink: Int = look.text) : ImageButton(look.context) {
    private var picture = 0

    init {
        minimumWidth = look.dp(48)
        minimumHeight = look.dp(48)
        imageTintList = byState(android.R.attr.state_enabled, ink, ink.faded(0.3f))
        background = look.pressable(null, 24)
    }

    fun show(control: Control) = apply {
        val next = iconOf(control) ?: R.drawable.icon_onward
        if (next != picture) setImageResource(next)
        picture = next
        tag = control.id
        contentDescription = control.label
        tooltipText = control.label
        isEnabled = control.enabled
        setOnClickListener { look.press(control) }
    }
}

fun tint(color: Int): ColorStateList = ColorStateList.valueOf(color)
