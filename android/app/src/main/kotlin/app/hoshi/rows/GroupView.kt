package app.hoshi.rows

import android.graphics.drawable.InsetDrawable
import android.view.View
import app.hoshi.board.PictureView
import app.hoshi.core.Row
import app.hoshi.core.RowGroup
import app.hoshi.widgets.Children
import app.hoshi.widgets.Column
import app.hoshi.widgets.ControlButton
import app.hoshi.widgets.Look
import app.hoshi.widgets.display
import app.hoshi.widgets.isPresent

/** A heading above a card of rows. Tiles, loose text, pictures and buttons stand on the page. */
class GroupView(private val look: Look) : Column(look) {
    private val heading = look.heading(14f, look.accent)
    private val card = Column(look)
    private val face = look.rounded(look.surface, 16, look.outline)
    private val rule = look.rounded(look.outline, 0)
        .apply { setSize(0, look.dp(1) / 2 + 1) }
        .let { InsetDrawable(it, look.dp(16), 0, look.dp(16), 0) }
    private val gap = look.rounded(0, 0).apply { setSize(0, look.dp(TILE_GAP)) }
    private val rows = Children(card)

    init {
        heading.setPadding(look.dp(16), look.dp(6), look.dp(16), look.dp(8))
        card.clipToOutline = true
        addView(heading)
        addView(card)
    }

    fun show(group: RowGroup) = apply {
        heading.isPresent = group.heading != null
        heading.display(group.heading.orEmpty())
        val isProse = group.rows.all {
            it is Row.Paragraph || it is Row.Illustration ||
                it is Row.Button
        }
        val hasTiles = group.rows.any { it is Row.Tiles }
        val isCard = !hasTiles && (group.heading != null || !isProse)
        card.dividerDrawable = if (hasTiles) gap else rule
        card.background = face.takeIf { isCard }
        card.showDividers = if (isProse) SHOW_DIVIDER_NONE else SHOW_DIVIDER_MIDDLE
        val margin = if (isCard && isProse) look.dp(8) else 0
        card.setPadding(0, margin, 0, margin)
        rows.arrange(group.rows.mapIndexed { index, row -> widget(index, row, isCard) })
    }

    private fun widget(index: Int, row: Row, isCard: Boolean): View = when (row) {
        is Row.Paragraph -> rows.reuse(index, ::paragraph).apply { display(row.text) }
        is Row.Button -> button(row, isCard)
        is Row.Entry -> rows.reuse(row.control.id) { EntryRow(look) }.show(row)
        is Row.Choice -> rows.reuse(row.id) { ChoiceRow(look) }.show(row)
        is Row.Stepper -> rows.reuse(row.id) { StepperRow(look) }.show(row)
        is Row.Switch -> rows.reuse(row.control.id) { SwitchRow(look) }.show(row)
        is Row.TextField -> rows.reuse(row.id) { TextFieldRow(look) }.show(row)
        is Row.Table -> rows.reuse(row.id) { TableRows(look) }.show(row)
        is Row.Illustration -> illustration(index, row)
        is Row.Tiles -> rows.reuse(index) { TileRow(look) }.show(row)
    }

    private fun paragraph() = look.label(16f).apply {
        setLineSpacing(0f, 1.18f)
        setPadding(look.dp(16), look.dp(6), look.dp(16), look.dp(6))
    }

    /** In a card it keeps clear of the outline and of its neighbours. */
    private fun button(row: Row.Button, isCard: Boolean) =
        rows.reuse(row.control.id) { ControlButton(look) }.show(row.control).apply {
            val (side, end) = if (isCard) look.dp(16) to look.dp(6) else 0 to 0
            // Setting them lays the page out again, so a view that changes nothing must not.
            if ((layoutParams as LayoutParams?)?.leftMargin != side) {
                layoutParams =
                    generateDefaultLayoutParams().apply { setMargins(side, end, side, end) }
            }
        }

    private fun illustration(index: Int, row: Row.Illustration) =
        rows.reuse(index) { PictureView(context) }.show(row.picture).apply {
            setPadding(0, look.dp(6), 0, look.dp(6))
            contentDescription = row.description
        }
}
