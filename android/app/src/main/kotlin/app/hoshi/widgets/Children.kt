package app.hoshi.widgets

import android.view.View
import android.view.ViewGroup

/**
 * Keeps a group's children from one view of the core to the next, so that a ripple, the keyboard's
 * focus and a screen reader's place all survive an update.
 */
class Children(private val parent: ViewGroup) {
    val known = HashMap<Any, View>()

    inline fun <reified V : View> reuse(key: Any, make: () -> V): V =
        known[key] as? V ?: make().also { known[key] = it }

    /** Makes these the only children, in this order. */
    fun arrange(wanted: List<View>) {
        known.values.retainAll(wanted.toSet())
        for (index in parent.childCount - 1 downTo 0) {
            if (parent.getChildAt(index) !in wanted) parent.removeViewAt(index)
        }
        wanted.forEachIndexed { index, child ->
            if (parent.getChildAt(index) !== child) {
                parent.removeView(child)
                parent.addView(child, index)
            }
        }
    }
}
