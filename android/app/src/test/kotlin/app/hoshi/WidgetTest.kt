package app.hoshi

import android.view.autofill.AutofillValue
import android.widget.EditText
import android.widget.Switch
import app.hoshi.core.Event
import app.hoshi.core.NameField
import app.hoshi.core.OnlineAction
import app.hoshi.core.Row
import app.hoshi.core.Screen
import app.hoshi.core.ScreenContent
import app.hoshi.support.Phone
import app.hoshi.support.press
import app.hoshi.support.pressTwice
import app.hoshi.support.type
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** Widgets that have a state of their own must agree with the core. */
@RunWith(RobolectricTestRunner::class)
class WidgetTest {
    @get:Rule
    val phone = Phone()
    private val rows
        get() = (phone.view.content as ScreenContent.Menu).page.groups.flatMap { it.rows }
    private val texts get() = rows.filterIsInstance<Row.TextField>().map { it.text }

    @Test
    fun aSwitchThatIsTappedTwiceShowsWhatTheCoreHas() = with(phone.launch()) {
        press("settings")
        val switch = find("coordinates") as Switch
        val wasOn = switch.isChecked
        pressTwice("coordinates")
        val row = rows.filterIsInstance<Row.Switch>().single { it.control.id == "coordinates" }
        assertEquals(!wasOn, row.control.selected)
        assertEquals(!wasOn, switch.isChecked)
    }

    @Test
    fun aViewFromBeforeAPasswordWasFilledInLeavesItThere() = with(phone.launch()) {
        openLogIn()
        find("name").autofill(AutofillValue.forText("First"))
        val earlier = core.settledView()
        find("password").autofill(AutofillValue.forText("three stones"))
        core.window!!.show(earlier)
        settle()
        assertEquals("three stones", "${(find("password") as EditText).text}")
        assertEquals(listOf("First", "three stones"), texts)
    }

    @Test
    fun aTextThatTheCoreClearsGoesFromAFieldWithTheFocus() = with(phone.launch()) {
        openLogIn()
        type("password", "three stones")
        core.send(Event.Edit(NameField.PASSWORD, ""))
        settle()
        assertEquals("", "${(find("password") as EditText).text}")
    }

    private fun Phone.openLogIn() {
        core.send(Event.Online(OnlineAction.UseServer("127.0.0.1:1")))
        core.send(Event.Open(Screen.LOG_IN))
        settle()
    }
}
