package app.hoshi.screens

import android.content.Context
import android.graphics.Rect
import android.view.KeyEvent
import android.view.View
import android.view.WindowInsets
import android.view.accessibility.AccessibilityEvent
import android.view.animation.DecelerateInterpolator
import android.view.inputmethod.InputMethodManager
import android.widget.FrameLayout
import app.hoshi.core.AppView
import app.hoshi.core.Margins
import app.hoshi.core.Motion
import app.hoshi.core.Screen
import app.hoshi.core.ScreenContent
import app.hoshi.core.Viewport
import app.hoshi.device.covered
import app.hoshi.widgets.Look

private const val ENTRANCE_MILLIS = 200L

/** Fills the window and shows one screen. [resize] gives the core's view for a new size. */
class Stage(context: Context, private val resize: (Viewport) -> AppView) : FrameLayout(context) {
    private var insets = Rect()
    private var viewport: Viewport? = null
    private var look: Look? = null

    /** The screens that led here, kept so that going back finds them scrolled as they were. */
    private val trail = LinkedHashMap<Screen, View>()

    init {
        // Android 8 would otherwise give the focus to the first text field.
        isFocusableInTouchMode = true
        defaultFocusHighlightEnabled = false
    }

    fun show(view: AppView, look: Look) {
        if (look !== this.look) trail.clear()
        this.look = look
        keepScreenOn = view.keepsAwake
        val window = viewport ?: return
        val isReturn = view.screen in trail || (view.back == null && trail.isNotEmpty())
        val keys = trail.keys
        while (view.screen in keys && keys.last() != view.screen) keys.remove(keys.last())
        if (view.back == null) keys.retainAll(setOf(view.screen))
        val screen = when (val content = view.content) {
            is ScreenContent.Menu ->
                reuse(view) { PageScreen(look) }.show(view, content.page, window)

            is ScreenContent.Board -> reuse(view) { GameScreen(look) }.show(view, content.board)
        }
        if (screen.parent == null) enter(screen, look.dp(if (isReturn) -24 else 24))
    }

    fun play(motion: Motion) {
        (getChildAt(0) as? GameScreen)?.play(motion)
    }

    /** The board takes its keys, and then the focus, from any control that has no use for them. */
    fun offerToBoard(event: KeyEvent): Boolean {
        val board = findViewWithTag<View>("board")?.takeIf { it.isShown } ?: return false
        return board.onKeyDown(event.keyCode, event).also { if (it) board.requestFocus() }
    }

    private inline fun <reified V : View> reuse(view: AppView, make: () -> V): V =
        trail[view.screen] as? V ?: make().also { trail[view.screen] = it }

    private fun enter(screen: View, from: Int) {
        // Not at launch, nor when a screen is only made anew in other colours.
        val isJourney = childCount > 0 && (trail.size > 1 || from < 0)
        val keyboard = context.getSystemService(Context.INPUT_METHOD_SERVICE) as InputMethodManager
        keyboard.hideSoftInputFromWindow(windowToken, 0)
        removeAllViews()
        addView(screen)
        screen.findViewWithTag<View>("board")?.requestFocus()
        if (!isJourney) return
        screen.alpha = 0f
        screen.translationX = from.toFloat()
        screen.animate().alpha(1f).translationX(0f).setDuration(ENTRANCE_MILLIS)
            .setInterpolator(DecelerateInterpolator(2f))
        rootView.sendAccessibilityEvent(AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED)
    }

    override fun onApplyWindowInsets(windowInsets: WindowInsets): WindowInsets {
        val next = covered(windowInsets)
        if (next != insets) requestLayout()
        insets = next
        return windowInsets
    }

    /** Waits for the core's layout, so that no frame is drawn with that of another size. */
    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val next = Viewport(
            width = MeasureSpec.getSize(widthSpec).toFloat(),
            height = MeasureSpec.getSize(heightSpec).toFloat(),
            insets = insets.run {
                Margins(left.toFloat(), top.toFloat(), right.toFloat(), bottom.toFloat())
            },
            density = resources.displayMetrics.density,
            pixelRatio = 1f,
            fontScale = resources.configuration.fontScale,
        )
        if (next != viewport) {
            viewport = next
            look?.let { show(resize(next), it) }
        }
        super.onMeasure(widthSpec, heightSpec)
    }
}
