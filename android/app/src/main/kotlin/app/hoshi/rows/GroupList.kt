package app.hoshi.rows

import android.widget.ScrollView
import app.hoshi.core.RowGroup
import app.hoshi.widgets.Children
import app.hoshi.widgets.Column
import app.hoshi.widgets.Look
import app.hoshi.widgets.separate

/** Groups of rows that scroll. */
class GroupList(private val look: Look) : ScrollView(look.context) {
    private val content = Column(look).apply {
        separate(look, 12)
        setPadding(0, 0, 0, look.dp(8))
    }
    private val groups = Children(content)

    init {
        clipToPadding = false
        scrollBarStyle = SCROLLBARS_OUTSIDE_OVERLAY
        defaultFocusHighlightEnabled = false
        setFadingEdgeLength(look.dp(18))
        addView(content)
    }

    fun show(next: List<RowGroup>) = apply {
        groups.arrange(
            next.mapIndexed { index, group -> groups.reuse(index) { GroupView(look) }.show(group) },
        )
    }
}
