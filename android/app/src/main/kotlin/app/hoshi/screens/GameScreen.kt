package app.hoshi.screens

import android.graphics.Typeface
import android.text.Layout
import android.text.TextUtils
import android.util.TypedValue.COMPLEX_UNIT_PX
import android.view.Gravity
import android.view.View
import android.widget.FrameLayout
import android.widget.TextView
import app.hoshi.board.BoardView
import app.hoshi.board.MotionView
import app.hoshi.board.PanelView
import app.hoshi.board.StripView
import app.hoshi.core.AppView
import app.hoshi.core.BoardScreen
import app.hoshi.core.Details
import app.hoshi.core.Motion
import app.hoshi.core.Phase
import app.hoshi.core.PlacedControl
import app.hoshi.rows.GroupList
import app.hoshi.widgets.Children
import app.hoshi.widgets.ControlButton
import app.hoshi.widgets.ControlIconButton
import app.hoshi.widgets.IconButton
import app.hoshi.widgets.Look
import app.hoshi.widgets.MEDIUM
import app.hoshi.widgets.ReplaySlider
import app.hoshi.widgets.display
import app.hoshi.widgets.place

/** A board with all that surrounds it, each part in the frame that the core gives. */
class GameScreen(private val look: Look) : FrameLayout(look.context) {
    private val parts = Children(this)
    private val boardView = BoardView(look)
    private val motionView = MotionView(context, boardView)
    private val title = look.heading(16f)
    private val status = look.label(16f).apply {
        breakStrategy = Layout.BREAK_STRATEGY_BALANCED
    }
    private var details: Details? = null

    fun show(view: AppView, board: BoardScreen) = apply {
        title.display(view.title)
        title.place(board.titleFrame)
        title.fit(board.textSize, lines = 1)
        status.display(board.status.text)
        status.place(board.status.frame)
        val isResult = board.position.phase == Phase.FINISHED
        status.fit(board.textSize * if (isResult) 1.25f else 1f, lines = 2)
        status.setTextColor(if (board.status.alert) look.danger else look.text)
        status.typeface = if (board.status.alert || isResult) MEDIUM else Typeface.DEFAULT

        val toolbar = board.toolbar.map(::tool)
        val panels = board.players.map { parts.reuse(it.side) { PanelView(look) }.show(it) }
        val lower = listOfNotNull(
            boardView.show(board),
            motionView.apply { place(board.frame) },
            status,
            board.details?.let(::details),
            board.graph?.let { parts.reuse("graph") { PanelView(look) }.show(it) },
            board.scrubber?.let { parts.reuse("slider") { ReplaySlider(look) }.show(it) },
        )
        val buttons = board.controls.map { button(it, board.textSize) }
        val strips = board.strips.map { parts.reuse("strip ${it.id}") { StripView(look) }.show(it) }
        parts.arrange(toolbar + title + panels + lower + buttons + strips)
    }

    fun play(motion: Motion) = motionView.play(motion)

    private fun tool(placed: PlacedControl): View =
        parts.reuse(placed.control.id) { IconButton(look) }.show(placed.control).apply {
            place(placed.frame)
        }

    private fun button(placed: PlacedControl, textSize: Float): View {
        val (frame, control) = placed
        val button = if (control.icon == null) {
            parts.reuse(control.id) { ControlButton(look) }.show(control)
                .apply { fit(textSize, lines = 1) }
        } else {
            parts.reuse(control.id) { ControlIconButton(look) }.showWithFace(control)
        }
        return button.apply { place(frame) }
    }

    private fun details(next: Details): View {
        val list = parts.reuse("details") {
            details = null
            GroupList(look).apply {
                isVerticalFadingEdgeEnabled = true
                isVerticalScrollBarEnabled = false
            }
        }
        if (next.groups != details?.groups) list.show(next.groups)
        if (next.page != details?.page) list.scrollTo(0, 0)
        details = next
        list.place(next.frame)
        return list
    }

    /** Only the platform can measure its text, so it may shrink what does not fit. */
    private fun TextView.fit(size: Float, lines: Int) {
        val largest = size.toInt().coerceAtLeast(3)
        if (autoSizeMaxTextSize == largest) return
        gravity = Gravity.CENTER
        maxLines = lines
        ellipsize = TextUtils.TruncateAt.END
        setAutoSizeTextTypeUniformWithConfiguration(largest * 2 / 3, largest, 1, COMPLEX_UNIT_PX)
    }
}
