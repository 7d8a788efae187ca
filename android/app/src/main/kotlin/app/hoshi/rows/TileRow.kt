package app.hoshi.rows

import android.text.Layout
import android.view.Gravity
import android.view.View
import android.widget.Button
import android.widget.ImageView
import android.widget.TextView
import app.hoshi.board.PictureView
import app.hoshi.core.ControlStyle
import app.hoshi.core.Row
import app.hoshi.core.Tile
import app.hoshi.widgets.Children
import app.hoshi.widgets.Column
import app.hoshi.widgets.EvenGrid
import app.hoshi.widgets.Look
import app.hoshi.widgets.MEDIUM
import app.hoshi.widgets.display
import app.hoshi.widgets.enableFor
import app.hoshi.widgets.faded
import app.hoshi.widgets.iconOf
import app.hoshi.widgets.isPresent
import app.hoshi.widgets.tint
import java.text.BreakIterator
import kotlin.math.ceil

const val TILE_GAP = 10
private const val CORNER = 18

/** Cards side by side. They take a second line sooner than break a word. */
class TileRow(private val look: Look) : EvenGrid(look.context, look.dp(TILE_GAP)) {
    private val cards = Children(this)

    fun show(row: Row.Tiles) = apply {
        cards.arrange(row.tiles.map { cards.reuse(it.control.id) { Card(look) }.show(it) })
    }

    override fun leastWidth(cell: View) = (cell as Card).leastWidth()
}

private class Card(private val look: Look) : Column(look) {
    private val picture = PictureView(context)
    private val icon = ImageView(context)
    private val label = look.label(16f, face = MEDIUM)
    private val detail = look.label(13f)
    private var shown: Tile? = null

    init {
        gravity = Gravity.CENTER
        minimumHeight = look.dp(56)
        setPadding(look.dp(6), look.dp(12), look.dp(6), look.dp(12))
        picture.setPadding(0, 0, 0, look.dp(10))
        icon.setPadding(0, 0, 0, look.dp(6))
        detail.setPadding(0, look.dp(2), 0, 0)
        addView(picture)
        addView(icon, look.dp(28), look.dp(34))
        for (words in listOf(label, detail)) {
            words.gravity = Gravity.CENTER
            words.breakStrategy = Layout.BREAK_STRATEGY_BALANCED
            words.hyphenationFrequency = Layout.HYPHENATION_FREQUENCY_NONE
            addView(words)
        }
    }

    fun show(tile: Tile) = apply {
        if (tile == shown) return@apply
        val control = tile.control
        if (control.style != shown?.control?.style) dress(control.style == ControlStyle.PRIMARY)
        shown = tile
        tag = control.id
        enableFor(control)
        setOnClickListener { look.press(control) }
        picture.isPresent = tile.picture?.also(picture::show) != null
        icon.isPresent = !picture.isPresent && iconOf(control)?.also(icon::setImageResource) != null
        label.textSize = if (tile.detail == null) 14f else 16f
        label.display(control.label)
        detail.display(tile.detail.orEmpty())
        detail.isPresent = tile.detail != null
    }

    fun leastWidth(): Int {
        val content = maxOf(label.widestWord(), detail.widestWord(), shown?.picture?.width ?: 0f)
        return ceil(content).toInt() + paddingLeft + paddingRight
    }

    private fun dress(isPrimary: Boolean) {
        val ink = if (isPrimary) look.onAccent else look.text
        val face = if (isPrimary) {
            look.rounded(look.accent, CORNER)
        } else {
            look.rounded(look.surface, CORNER, look.outline)
        }
        background = look.pressable(face, CORNER, ink)
        label.setTextColor(ink)
        detail.setTextColor(if (isPrimary) ink.faded(0.85f) else look.muted)
        icon.imageTintList = tint(if (isPrimary) ink else look.accent)
    }

    override fun getAccessibilityClassName(): CharSequence = Button::class.java.name
}

private fun TextView.widestWord(): Float {
    val words = text.toString()
    val breaks = BreakIterator.getLineInstance().apply { setText(words) }
    return generateSequence(breaks.first()) { breaks.next().takeIf { it != BreakIterator.DONE } }
        .zipWithNext { start, end -> paint.measureText(words.substring(start, end).trim()) }
        .maxOrNull() ?: 0f
}
