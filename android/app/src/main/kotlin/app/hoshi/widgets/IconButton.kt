package app.hoshi.widgets

import android.content.res.ColorStateList
import android.widget.ImageButton
import app.hoshi.R
import app.hoshi.core.Control

/** The picture for a control's id, which may end in a game's number. */
fun iconOf(control: Control): Int? = when (control.id.trimEnd { it.isDigit() || it == '-' }) {
    "back" -> R.drawable.icon_back
    "settings" -> R.drawable.icon_settings
    "saved-games" -> R.drawable.icon_saved_games
    "online" -> R.drawable.icon_online
    "statistics" -> R.drawable.icon_statistics
    "help" -> R.drawable.icon_help
    "estimate" -> R.drawable.icon_estimate
    "hint" -> R.drawable.icon_hint
    "learn" -> R.drawable.icon_learn
    "problems" -> R.drawable.icon_problems
    "review" -> R.drawable.icon_review
    "replay" -> R.drawable.icon_replay
    "share" -> R.drawable.icon_share
    "delete" -> R.drawable.icon_delete
    else -> null
}

/** A control as a picture. Its label is spoken, and shown on a long press. */
class IconButton(private val look: Look, ink: Int = look.text) : ImageButton(look.context) {
    init {
        minimumWidth = look.dp(48)
        minimumHeight = look.dp(48)
        imageTintList = byState(android.R.attr.state_enabled, ink, ink.faded(0.3f))
        background = look.pressable(null, 24)
    }

    fun show(control: Control, icon: Int = iconOf(control) ?: R.drawable.icon_onward) = apply {
        if (tag != control.id) setImageResource(icon)
        tag = control.id
        contentDescription = control.label
        tooltipText = control.label
        isEnabled = control.enabled
        setOnClickListener { look.send(control.event) }
    }
}

fun tint(color: Int): ColorStateList = ColorStateList.valueOf(color)
