package app.hoshi.rows

import android.graphics.Typeface
import android.util.TypedValue.COMPLEX_UNIT_PX
import android.view.Gravity
import android.widget.TableLayout
import android.widget.TableRow
import app.hoshi.core.Row
import app.hoshi.widgets.Look

/** At a greater font scale, the columns would not fit across a phone. */
private const val MAX_TEXT = 1.5f

class TableRows(private val look: Look) : TableLayout(look.context) {
    private var shown: Row.Table? = null

    init {
        setPadding(look.dp(16), look.dp(8), look.dp(16), look.dp(8))
        setColumnStretchable(0, true)
        setColumnShrinkable(0, true)
    }

    fun show(table: Row.Table) = apply {
        if (table == shown) return@apply
        shown = table
        removeAllViews()
        addView(line(table.header, 13f, look.muted, Typeface.DEFAULT))
        for ((cells, bold) in table.lines) {
            val line =
                line(cells, 15f, look.text, if (bold) Typeface.DEFAULT_BOLD else Typeface.DEFAULT)
            // Spoken as one, with each number after the name of its column.
            val numbers = table.header.zip(cells) { name, cell -> "$name $cell" }.drop(1)
            line.contentDescription = (cells.take(1) + numbers).joinToString()
            addView(line)
        }
    }

    private fun line(cells: List<String>, size: Float, color: Int, face: Typeface) =
        TableRow(context).apply {
            cells.forEachIndexed { column, words ->
                val cell = look.label(size, color, face)
                val largest = resources.displayMetrics.density * size * MAX_TEXT
                cell.setTextSize(COMPLEX_UNIT_PX, minOf(cell.textSize, largest))
                cell.text = words
                cell.fontFeatureSettings = "tnum"
                cell.importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
                cell.setPadding(if (column > 0) look.dp(14) else 0, look.dp(2), 0, look.dp(2))
                if (column > 0) {
                    cell.gravity = Gravity.END
                    cell.minWidth = look.dp(52)
                }
                addView(cell)
            }
        }
}
