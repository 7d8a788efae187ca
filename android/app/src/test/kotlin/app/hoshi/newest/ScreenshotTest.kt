package app.hoshi.newest

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Insets
import android.graphics.Rect
import android.graphics.drawable.AdaptiveIconDrawable
import android.text.Layout
import android.view.View
import android.view.WindowInsets
import android.widget.TextView
import app.hoshi.core.Event
import app.hoshi.core.GameSetup
import app.hoshi.core.NameField
import app.hoshi.screens.Stage
import app.hoshi.support.Phone
import app.hoshi.support.back
import app.hoshi.support.descendants
import app.hoshi.support.given
import app.hoshi.support.handOver
import app.hoshi.support.offer
import app.hoshi.support.photograph
import app.hoshi.support.play
import app.hoshi.support.press
import app.hoshi.support.tap
import app.hoshi.support.vertex
import app.hoshi.support.viewing
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import java.lang.Character.UnicodeScript

private const val OPENING = "Q16 D4 Q3 D16 R5 C14 F3 C6 K4 O17 R14 K16 F17 E17 F16 D13 " +
    "P17 O16 C3 D3 C4 C5 D2 E2 C2 E3 F2 R9 R11 O9 R7"

/** Black holds the left and White the right, each with a prisoner inside. */
private const val WHOLE_GAME = "E5 G5 F3 F6 E6 F7 E7 G3 G2 H2 F2 G4 F4 E8 D8 F8 D9 E9 " +
    "F5 G6 G1 H1 H7 C3 D3 H8 C4 G7 C2 J6 pass pass"

private const val RECORD = "(;SZ[13]PB[Black]PW[White];B[jd];W[dj];B[jk];W[dd];B[fc]" +
    "C[Black approaches the corner, and plans to build along the upper side.]" +
    "TR[dd]LB[cf:A](;W[cf];B[hc])(;W[hc]))"

/** Visits every screen on each kind of device, checks that nothing is cut, and keeps pictures. */
@RunWith(RobolectricTestRunner::class)
class ScreenshotTest {
    @get:Rule
    val phone = Phone()
    private val faults = mutableListOf<String>()
    private lateinit var device: String

    /** In the proportions that the stores ask for. */
    @Test
    @Config(qualifiers = "w405dp-h720dp-xhdpi")
    fun store() = tour("store")

    @Test
    fun phone() = tour("phone")

    @Test
    @Config(qualifiers = "+night")
    fun dark() = tour("dark")

    @Test
    @Config(qualifiers = "w320dp-h568dp-xhdpi")
    fun small() = tour("small")

    @Test
    @Config(qualifiers = "w800dp-h360dp-land-xhdpi")
    fun landscape() = tour("landscape")

    @Test
    @Config(qualifiers = "w1280dp-h800dp-land-hdpi")
    fun tablet() = tour("tablet")

    @Test
    @Config(qualifiers = "w412dp-h440dp-xhdpi")
    fun splitScreen() = tour("split")

    @Test
    @Config(qualifiers = "w360dp-h780dp-xhdpi")
    fun largeFont() {
        RuntimeEnvironment.setFontScale(2f)
        tour("large-font")
    }

    @Test
    @Config(qualifiers = "de-w360dp-h780dp-xhdpi")
    fun german() = tour("german")

    @Test
    @Config(qualifiers = "ja-w360dp-h780dp-xhdpi")
    fun japanese() = tour("japanese")

    @Test
    fun aCutLabelIsNoticed() = with(phone.launch()) {
        press("new-game")
        (find("start") as TextView).apply { maxLines = 1 }.text = "Start game ".repeat(20)
        settle()
        assertEquals(1, window.descendants().count { it.fault() != null })
    }

    @Test
    fun theIconIsAdaptive() {
        val icon = phone.application.run { applicationInfo.loadIcon(packageManager) }
        assertNotNull((icon as AdaptiveIconDrawable).monochrome)
        val bitmap = Bitmap.createBitmap(384, 384, Bitmap.Config.ARGB_8888)
        icon.apply { setBounds(0, 0, bitmap.width, bitmap.height) }.draw(Canvas(bitmap))
        keep(bitmap, "icon")
    }

    private fun tour(name: String) = with(phone.launch()) {
        device = name
        showSystemBars()
        shoot("first-launch")
        press("has-rank")
        shoot("first-rank")
        press("skip")
        shoot("empty-home")
        visitGames()
        visitClocks()
        visitMenus()
        visitCourse()
        visitLevels()
        assertEquals(emptyList<String>(), faults)
    }

    private fun Phone.visitGames() {
        press("new-game")
        shoot("new-game")
        press("players-friend", "white-name")
        shoot("new-game-end")
        press("start")
        enter(WHOLE_GAME)
        waitForComputer()
        shoot("scoring")
        press("accept")
        shoot("finished")
        visitReview()
        visitStudy()
        visitLibrary()

        core.send(Event.NewGame(GameSetup(9, 9, null, "normal", 0, null, null)))
        settle()
        play("E5")
        waitForComputer()
        shoot("computer")
        press("estimate", "hint")
        waitForComputer()
        shoot("estimate")
        press("resign")
        shoot("resign")
        press("cancel")

        core.send(Event.NewGame(GameSetup(13, 13, null, null, 0, null, null)))
        enter("D4 K10 E5 F5 E3 F3 K4 G4 F4 E4")
        tap("F4")
        shoot("ko")

        core.send(Event.NewGame(GameSetup(19, 19, null, null, 0, null, null)))
        enter(OPENING)
        tap("O7")
        shoot("game")
        press("settings", "coordinates", "face-to-face")
        shoot("settings")
        press("about")
        shoot("about")
        press("back")
        back()
        shoot("face-to-face")
    }

    private fun Phone.visitStudy() {
        deliver(viewing(RECORD))
        press("next-comment")
        for (tab in listOf("read", "tree", "ask", "edit")) {
            press(tab)
            waitForComputer()
            shoot("study-$tab")
        }
        for (page in listOf("comment", "details", "menu")) {
            press(page)
            shoot("study-$page")
            back()
        }
        while (view.back != null) back()
        press("study")
        shoot("study-new")
    }

    private fun Phone.visitLibrary() {
        val files = mapOf(
            "club.sgf" to "(;SZ[9]PB[First]DT[2024-05-06];B[ee])",
            "list.sgf" to "Milk",
        )
        handOver(files.map { (name, text) -> offer(text.byteInputStream(), name) })
        shoot("library-import")
        press("saved-games", "manage")
        shoot("library-manage")
        press("back", "search")
        shoot("library-find")
        press("select", "entry-2")
        shoot("library-select")
        press("tag")
        shoot("library-tags")
    }

    private fun Phone.visitClocks() {
        press("settings", "face-to-face", "style-celadon", "numbers")
        while (view.back != null) back()
        press("new-game", "clock-byo-yomi", "pace-custom")
        shoot("new-clock")
        core.send(Event.Edit(NameField.BLACK, "First"))
        core.send(Event.Edit(NameField.WHITE, "Second"))
        press("start")
        enter("E5 C3 G3 C7 G6 D8")
        elapse(682_000)
        shoot("byo-yomi")
        press("settings", "style-contrast", "back")
        shoot("paused")
        press("settings", "style-wood", "numbers", "back", "resign", "confirm", "back")
        press("new-game", "clock-none")
        scrollTo("use-suggestion")
        shoot("rivals")
        press("back", "clock")
        shoot("clock-setup")
        press("set-clock", "white")
        elapse(612_000)
        shoot("clock")
    }

    private fun Phone.visitReview() {
        press("review")
        waitForComputer()
        shoot("review")
        press("mistakes")
        shoot("mistake")
        press("line")
        waitForComputer()
        shoot("variation")
        repeat(3) { back() }
    }

    private fun Phone.visitCourse() {
        while (view.back != null) back()
        press("learn")
        shoot("learn")
        press("lesson-counting")
        shoot("question")
        press("back", "lesson-ladders", "hint")
        shoot("lesson")
        repeat(2) { back() }
        press("problems")
        shoot("problems")
        press("grade-3", "hint")
        shoot("problem")
    }

    /** No game is played, so the network is never read. */
    private fun Phone.visitLevels() {
        core.send(Event.SupplyNetwork(ByteArray(1), ""))
        while (view.back != null) back()
        press("new-game", "players-computer", "level-rank", "rank-more")
        shoot("rank")
        back()
        press("settings", "theme-system")
        scrollTo("measure-speed")
        shoot("network")
    }

    private fun Phone.scrollTo(id: String) =
        find(id).run { requestRectangleOnScreen(Rect(0, 0, width, height), true) }

    private fun Phone.visitMenus() {
        while (view.back != null) back()
        shoot("home")
        for (page in listOf("saved-games", "statistics", "help")) {
            press(page)
            shoot(page)
            if (page != "help") back()
        }
        for (topic in listOf("how-to-play", "rules", "tips", "questions")) {
            press(topic)
            shoot(topic)
            back()
        }
    }

    /** Quicker than touches, which other tests cover. */
    private fun Phone.enter(moves: String) {
        settle()
        moves.split(' ').map { if (it == "pass") Event.Pass else Event.Click(vertex(it)) }
            .forEach(core::send)
        settle()
    }

    private fun Phone.showSystemBars() {
        val bar = (24 * activity.resources.displayMetrics.density).toInt()
        val bars = WindowInsets.Builder().setInsets(
            WindowInsets.Type.systemBars(),
            Insets.of(0, bar, 0, bar),
        )
        window.descendants().single { it is Stage }.apply {
            setOnApplyWindowInsetsListener { stage, _ -> stage.onApplyWindowInsets(bars.build()) }
            dispatchApplyWindowInsets(bars.build())
        }
        settle()
    }

    private fun Phone.shoot(screen: String) {
        keep(photograph(), "$device-$screen")
        faults += window.descendants().mapNotNull { it.fault() }.map { "$screen: $it" }
    }

    private fun keep(picture: Bitmap, name: String) {
        val file = given("screenshots").resolve("$name.png")
        file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }

    private fun View.fault(): String? {
        if (!isShown) return null
        val text = (this as? TextView)?.layout
        val least =
            (if ("$tag".startsWith("node-")) 39.5f else 47.5f) * resources.displayMetrics.density
        return when {
            hasOnClickListeners() && minOf(width, height) < least -> "$tag is too small to touch"

            text == null -> null

            text.lineCount > maxLines || text.getEllipsisCount(text.lineCount - 1) > 0 ->
                "${text.text} is cut"

            splitsAWord(text) -> "${text.text} is split within a word"

            text.height > height -> "${text.text} is too tall"

            else -> null
        }
    }

    private fun splitsAWord(layout: Layout) = (1 until layout.lineCount).map(layout::getLineStart)
        .any { start -> layout.text.drop(start - 1).take(2).count(::isAlphabetic) == 2 }

    /** Chinese and Japanese break their lines anywhere. */
    private fun isAlphabetic(letter: Char) =
        letter.isLetter() && UnicodeScript.of(letter.code) == UnicodeScript.LATIN
}
