package app.hoshi

import android.app.NotificationManager
import android.app.job.JobScheduler
import android.content.Intent
import android.net.Uri
import app.hoshi.core.Event
import app.hoshi.core.OnlineAction
import app.hoshi.core.Phase
import app.hoshi.core.Position
import app.hoshi.core.Row
import app.hoshi.core.ScreenContent
import app.hoshi.core.Vertex
import app.hoshi.online.NoticeJob
import app.hoshi.support.Phone
import app.hoshi.support.given
import app.hoshi.support.lastShare
import app.hoshi.support.play
import app.hoshi.support.press
import app.hoshi.support.type
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf

/** The real activity plays a second core, through a real server on loopback. */
@RunWith(RobolectricTestRunner::class)
class OnlineTest {
    @get:Rule
    val phone = Phone()

    @get:Rule
    val folder = TemporaryFolder()
    private lateinit var server: Process
    private lateinit var address: String
    private lateinit var friend: Core

    @Before
    fun start() {
        val db = "${folder.root}/server.db"
        val command = listOf("${given("program")}", "serve", "--listen", "127.0.0.1:0", "--db", db)
        server = ProcessBuilder(command).start()
        address = server.inputStream.bufferedReader().readLine().substringAfterLast(' ')
        friend = Core(folder.newFolder(), phone.application.options, phone.application)
    }

    @After
    fun stop() {
        friend.close()
        server.destroyForcibly().waitFor()
    }

    private val friendSees: Position?
        get() = (friend.settledView().content as? ScreenContent.Board)?.board?.position

    /**
     * An answer can reach the core after the screen was last drawn, or the screen after it was last
     * laid out. So the screen catches up with what holds, before a finger comes down on it.
     */
    private fun Phone.until(holds: () -> Boolean) {
        val deadline = System.nanoTime() + 60_000_000_000
        while (!holds()) {
            if (System.nanoTime() > deadline) throw AssertionError(words())
            Thread.sleep(10)
            settle()
        }
        settle()
    }

    private val Phone.hasNotices
        get() = (view.content as? ScreenContent.Menu)?.page?.groups.orEmpty().flatMap { it.rows }
            .any { it is Row.Switch && it.control.id == "notices" && it.control.selected }

    private fun Phone.sees(text: String) = until { text in words() }

    private fun Phone.register() {
        press("online", "server")
        type("address", address)
        press("use-server", "register")
        type("name", "First")
        type("new-password", "three stones")
        press("sign-up")
        sees("Quick match")
    }

    /** Up to the friend's first move. */
    private fun Phone.beginGame() {
        press("new-invite", "create")
        sees("Your invite")
        press("share-link")
        val link = lastShare()!!.getStringExtra(Intent.EXTRA_TEXT)!!

        friend.send(Event.Online(OnlineAction.UseServer(link)))
        friend.send(Event.Online(OnlineAction.BeGuest))
        sees("Your turn")
        play("E5")
        until { friendSees?.moves == 1 }
    }

    private fun runNoticeJob() {
        val job = Robolectric.setupService(NoticeJob::class.java)
        job.onStartJob(null)
        Thread.getAllStackTraces().keys.filter { it.name == "hoshi-notices" }.forEach { it.join() }
        assertTrue(shadowOf(job).isJobFinished)
    }

    @Test
    fun theJobTurnsAWaitingGameIntoOneNotification(): Unit = with(phone.launch()) {
        val jobs = application.getSystemService(JobScheduler::class.java)
        val manager = application.getSystemService(NotificationManager::class.java)
        register()
        press("notices")
        until { hasNotices }
        assertTrue(jobs.allPendingJobs.single().isPersisted)
        beginGame()
        quit()
        friend.send(Event.Click(Vertex(0, 0)))
        until { friendSees?.moves == 2 }

        runNoticeJob()
        val shown = shadowOf(manager).allNotifications.single()
        assertEquals("Your turn", shadowOf(shown).contentTitle)
        manager.cancelAll()
        runNoticeJob()
        assertEquals(0, shadowOf(manager).size())

        launch(shadowOf(shown.contentIntent).savedIntent)
        sees("Move 3")
        press("back")
        until { hasNotices }
        press("notices")
        until { jobs.allPendingJobs.isEmpty() }
    }

    @Test
    fun aGameIsPlayedFromAnInviteToItsCount(): Unit = with(phone.launch()) {
        register()
        beginGame()
        friend.send(Event.Click(Vertex(0, 0)))
        sees("Move 3")
        relaunch()
        sees("Move 3")
        play("pass")
        until { friendSees?.moves == 3 }
        friend.send(Event.Pass)
        sees("Chinese count")
        until { find("accept").isEnabled }
        press("accept")
        until {
            friend.send(Event.Accept)
            friendSees?.phase == Phase.FINISHED
        }
        sees("won by")
        assertEquals(friendSees?.result, board.position.result)
    }

    @Test
    fun aLinkAsksBeforeItChangesTheServer(): Unit = with(phone) {
        val link = address.replace("http", "hoshi") + "#join=K7M4XA"
        launch(Intent(Intent.ACTION_VIEW, Uri.parse(link)))
        sees("Use another server?")
        press("confirm", "be-guest")
        sees("There is no such invite")
    }
}
