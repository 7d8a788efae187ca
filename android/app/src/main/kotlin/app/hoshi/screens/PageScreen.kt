package app.hoshi.screens

import android.text.TextUtils
import android.view.ViewGroup
import app.hoshi.core.AppView
import app.hoshi.core.Frame
import app.hoshi.core.Page
import app.hoshi.core.Viewport
import app.hoshi.rows.GroupList
import app.hoshi.widgets.ButtonBar
import app.hoshi.widgets.Column
import app.hoshi.widgets.IconButton
import app.hoshi.widgets.Line
import app.hoshi.widgets.Look
import app.hoshi.widgets.display
import app.hoshi.widgets.isPresent
import app.hoshi.widgets.stretched

/** On a phone on its side, the footer moves up beside the title to leave room for the list. */
private const val LOW_DP = 480

/** A title, groups that scroll, and a footer that does not. */
class PageScreen(private val look: Look) : Column(look) {
    private val back = IconButton(look)
    private val title = look.heading(21f)
    private val bar = Line(look)
    private val list = GroupList(look)
    private val footer = ButtonBar(look)

    init {
        title.maxLines = 1
        title.ellipsize = TextUtils.TruncateAt.END
        bar.addView(back)
        bar.addView(title, stretched())
        addView(bar)
        addView(list, LayoutParams(LayoutParams.MATCH_PARENT, 0, 1f))
    }

    fun show(view: AppView, page: Page, window: Viewport) = apply {
        back.isPresent = view.back?.also(back::show) != null
        title.display(view.title)
        title.textSize = if (back.isPresent) 21f else 28f
        title.setPadding(look.dp(if (back.isPresent) 4 else 16), look.dp(12), 0, look.dp(12))
        list.show(page.groups)
        footer.show(page.footer).isPresent = page.footer.isNotEmpty()
        arrange(page.frame, window)
    }

    /** The list reaches the window's edges, so that it scrolls from anywhere and under the bar. */
    private fun arrange(frame: Frame, window: Viewport) {
        val margin = look.dp(16)
        val left = frame.x.toInt() + margin
        val right = (window.width - frame.x - frame.width).toInt() + margin
        val bottom = (window.height - frame.y - frame.height).toInt()
        val isLow = resources.configuration.run {
            screenHeightDp < LOW_DP && screenWidthDp > LOW_DP
        }
        val holder = if (isLow) bar else this
        if (footer.parent !== holder) {
            (footer.parent as ViewGroup?)?.removeView(footer)
            holder.addView(footer, if (isLow) stretched() else generateDefaultLayoutParams())
        }
        if (isLow) {
            footer.setPadding(0, look.dp(6), 0, look.dp(8))
        } else {
            footer.setPadding(left, look.dp(4), right, bottom + look.dp(12))
        }
        val endsAtFooter = footer.isPresent && !isLow
        bar.setPadding(left - look.dp(12), frame.y.toInt(), right, 0)
        list.setPadding(left, 0, right, if (endsAtFooter) 0 else bottom)
        list.isVerticalFadingEdgeEnabled = endsAtFooter
    }
}
