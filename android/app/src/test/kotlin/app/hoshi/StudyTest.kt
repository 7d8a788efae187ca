package app.hoshi

import android.graphics.BitmapFactory
import android.graphics.Color
import android.view.KeyEvent
import android.view.accessibility.AccessibilityNodeInfo.ACTION_CLICK
import android.widget.EditText
import app.hoshi.rows.GroupList
import app.hoshi.support.PACE_MILLIS
import app.hoshi.support.Phone
import app.hoshi.support.descendants
import app.hoshi.support.key
import app.hoshi.support.lastShare
import app.hoshi.support.press
import app.hoshi.support.read
import app.hoshi.support.stream
import app.hoshi.support.type
import app.hoshi.support.viewing
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

private val LONG = "A long thought.\n".repeat(60)
private val RECORD = "(;SZ[9];B[ee]C[$LONG];W[cc]C[More. $LONG]" +
    "(;B[gc];W[gg];B[aa];W[bb];B[ai];W[bh];B[ia];W[hb])(;B[cg]))"

@RunWith(RobolectricTestRunner::class)
class StudyTest {
    @get:Rule
    val phone = Phone()

    @Before
    fun openARecord() {
        phone.launch(phone.viewing(RECORD))
    }

    @Test
    fun aScreenReaderWalksTheTreeAndKeepsItsPlace() = with(phone) {
        press("tree")
        val tree = window.descendants().single { it.contentDescription == "Game tree" }
        val nodes = { tree.descendants().filter { it.isClickable } }
        val walk =
            listOf("Move 3: Black C3, variation 2 of 2", "Move 4: White G3", "Move 7: Black A1")
        for (label in walk) {
            val node = nodes().single { it.contentDescription == label }
            assertTrue(node.performAccessibilityAction(ACTION_CLICK, null))
            elapse(PACE_MILLIS)
            assertEquals(
                listOf(node),
                nodes().filter {
                    it.createAccessibilityNodeInfo().isSelected
                },
            )
        }
        assertEquals(7, board.position.moves)
    }

    @Test
    fun theArrowsStepWhileAButtonHasTheFocus() = with(phone) {
        for ((id, moves) in listOf("next" to 2, "tree" to 3, "node-1" to 2)) {
            press(id)
            assertTrue(find(id).requestFocusFromTouch())
            key(KeyEvent.KEYCODE_DPAD_RIGHT)
            assertEquals(id, moves, board.position.moves)
        }
    }

    @Test
    fun eachCommentIsReadFromItsTop() = with(phone) {
        press("next")
        val text = window.descendants().single { it is GroupList }
        text.scrollTo(0, 200)
        assertEquals(200, text.scrollY)
        press("next")
        assertEquals(0, text.scrollY)
    }

    @Test
    fun enterBeginsALineOfAComment() = with(phone) {
        press("edit", "comment")
        type("comment", "One")
        key(KeyEvent.KEYCODE_ENTER)
        (find("comment") as EditText).append("Two")
        press("done", "read")
        assertTrue(words(), "One\nTwo" in words())
    }

    @Test
    fun aDiagramIsAPaintedPng() = with(phone) {
        press("next", "menu", "share-diagram")
        assertEquals("image/png", lastShare()!!.type)
        val png = read(lastShare()!!.stream!!)
        val picture = BitmapFactory.decodeByteArray(png, 0, png.size)
        val (stone, wood) = listOf(635, 660).map { Color.green(picture.getPixel(it, it)) }
        assertTrue("$stone $wood", picture.width == 1200 && stone < 70 && wood > 160)
    }
}
