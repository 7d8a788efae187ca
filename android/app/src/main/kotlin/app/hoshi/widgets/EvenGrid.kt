package app.hoshi.widgets

import android.content.Context
import android.view.View
import android.view.View.MeasureSpec.EXACTLY
import android.view.View.MeasureSpec.UNSPECIFIED
import android.view.View.MeasureSpec.makeMeasureSpec
import android.view.ViewGroup

/** Children that share the width evenly, in as few rows as the widest of them allows. */
open class EvenGrid(context: Context, private val gap: Int) : ViewGroup(context) {
    private var rows = emptyList<List<View>>()

    protected open fun leastWidth(cell: View): Int {
        val free = makeMeasureSpec(0, UNSPECIFIED)
        cell.measure(free, free)
        return cell.measuredWidth
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val width = MeasureSpec.getSize(widthSpec)
        val room = width - paddingLeft - paddingRight + gap
        val free = makeMeasureSpec(0, UNSPECIFIED)
        val cells = List(childCount, ::getChildAt)
        val widest = cells.maxOfOrNull(::leastWidth) ?: 0
        val fewestRows = cells.chunked((room / (widest + gap)).coerceAtLeast(1)).size
        rows =
            if (cells.isEmpty()) emptyList() else cells.chunked((cells.size - 1) / fewestRows + 1)

        for (row in rows) {
            val across = makeMeasureSpec((room / row.size - gap).coerceAtLeast(0), EXACTLY)
            val tallest = row.onEach { it.measure(across, free) }.maxOf { it.measuredHeight }
            row.forEach { it.measure(across, makeMeasureSpec(tallest, EXACTLY)) }
        }
        val height = (rows.sumOf { it[0].measuredHeight + gap } - gap).coerceAtLeast(0)
        setMeasuredDimension(width, paddingTop + height + paddingBottom)
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        var y = paddingTop
        for (row in rows) {
            row.forEachIndexed { column, cell ->
                val x = paddingLeft + column * (cell.measuredWidth + gap)
                cell.layout(x, y, x + cell.measuredWidth, y + cell.measuredHeight)
            }
            y += row[0].measuredHeight + gap
        }
    }
}
