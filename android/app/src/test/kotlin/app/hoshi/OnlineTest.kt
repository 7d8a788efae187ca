package app.hoshi

import android.content.Intent
import android.net.Uri
import app.hoshi.core.Event
import app.hoshi.core.OnlineAction
import app.hoshi.core.Phase
import app.hoshi.core.Position
import app.hoshi.core.ScreenContent
import app.hoshi.core.Vertex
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
import org.robolectric.RobolectricTestRunner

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

    private fun Phone.until(holds: () -> Boolean) {
        val deadline = System.nanoTime() + 60_000_000_000
        while (!holds()) {
            assertTrue(words(), System.nanoTime() < deadline)
            Thread.sleep(10)
            settle()
        }
    }

    private fun Phone.sees(text: String) = until { text in words() }

    @Test
    fun aGameIsPlayedFromAnInviteToItsCount(): Unit = with(phone.launch()) {
        press("online", "server")
        type("address", address)
        press("use-server", "register")
        type("name", "First")
        type("new-password", "three stones")
        press("sign-up")
        sees("Quick match")
        press("new-invite", "create")
        sees("Your invite")
        press("share-link")
        val link = lastShare()!!.getStringExtra(Intent.EXTRA_TEXT)!!

        friend.send(Event.Online(OnlineAction.UseServer(link)))
        friend.send(Event.Online(OnlineAction.BeGuest))
        sees("Your turn")
        play("E5")
        until { friendSees?.moves == 1 }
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
