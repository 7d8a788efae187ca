package app.hoshi.rows

import android.text.TextUtils
import android.view.Gravity
import android.widget.ImageView
import app.hoshi.R
import app.hoshi.board.PictureView
import app.hoshi.core.Row
import app.hoshi.widgets.Children
import app.hoshi.widgets.Column
import app.hoshi.widgets.IconButton
import app.hoshi.widgets.Line
import app.hoshi.widgets.Look
import app.hoshi.widgets.MEDIUM
import app.hoshi.widgets.byState
import app.hoshi.widgets.display
import app.hoshi.widgets.enableFor
import app.hoshi.widgets.iconOf
import app.hoshi.widgets.isPresent
import app.hoshi.widgets.separate
import app.hoshi.widgets.stretched
import app.hoshi.widgets.tint

/** A line that leads somewhere: a link with its icon, or a game with its board and actions. */
class EntryRow(private val look: Look) : Line(look) {
    private val icon = ImageView(context).apply { imageTintList = tint(look.accent) }
    private val picture = PictureView(context)
    private val title = look.label(16f, face = MEDIUM)
    private val detail = look.label(14f, look.muted)
    private val actionLine = Line(look).apply { gravity = Gravity.END }
    private val actions = Children(actionLine)
    private val mark = ImageView(context)
    private val words = Column(look)

    init {
        minimumHeight = look.dp(54)
        background = look.pressable(null, 0)
        separate(look, 14)
        setPadding(look.dp(16), 0, look.dp(10), 0)
        picture.setPadding(0, look.dp(14), 0, look.dp(14))
        title.maxLines = 2
        title.ellipsize = TextUtils.TruncateAt.END
        mark.imageTintList = byState(android.R.attr.state_selected, look.accent, look.muted)
        listOf(title, detail, actionLine).forEach(words::addView)
        addView(icon)
        addView(picture)
        addView(words, stretched())
        addView(mark)
    }

    fun show(row: Row.Entry) = apply {
        tag = row.control.id
        enableFor(row.control)
        setOnClickListener { look.press(row.control) }
        icon.isPresent = iconOf(row.control)?.also(icon::setImageResource) != null
        picture.isPresent = row.picture?.also(picture::show) != null
        title.display(row.control.label)
        detail.isPresent = row.detail?.also(detail::display) != null
        isSelected = row.control.selected
        val ring = if (isSelected) R.drawable.icon_checked else R.drawable.icon_unchecked
        mark.setImageResource(if (row.control.isToggle) ring else R.drawable.icon_onward)
        mark.isPresent = row.actions.isEmpty()
        words.setPadding(0, look.dp(12), 0, if (row.actions.isEmpty()) look.dp(12) else 0)
        actions.arrange(
            row.actions.map {
                actions.reuse(it.id) { IconButton(look, look.muted) }.show(it)
            },
        )
    }
}
