package app.hoshi.support

import android.content.Intent
import android.graphics.BitmapFactory
import android.graphics.drawable.ColorDrawable
import android.view.KeyEvent
import android.view.MotionEvent
import android.widget.EditText
import android.widget.SeekBar
import app.hoshi.core.Effect
import app.hoshi.core.Phase
import app.hoshi.core.Spot
import org.json.JSONArray
import org.json.JSONObject
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import kotlin.math.ceil
import kotlin.math.roundToInt

private val KEYS = mapOf(
    "ArrowLeft" to KeyEvent.KEYCODE_DPAD_LEFT,
    "ArrowRight" to KeyEvent.KEYCODE_DPAD_RIGHT,
    "ArrowUp" to KeyEvent.KEYCODE_DPAD_UP,
    "ArrowDown" to KeyEvent.KEYCODE_DPAD_DOWN,
    "Enter" to KeyEvent.KEYCODE_ENTER,
    "p" to KeyEvent.KEYCODE_P,
)

/** Carries out the steps of a scenario file, which `docs/app.md` describes. */
fun Phone.replay(scenario: String) {
    val steps = plain(JSONObject(scenario).get("steps")) as List<*>
    steps.forEachIndexed { index, step ->
        val (verb, value) = (step as Map<*, *>).entries.single()
        try {
            step(verb as String, value!!)
            shared = lastShare()?.stream ?: shared
        } catch (error: Throwable) {
            throw AssertionError("Step ${index + 1}, $step: ${error.message}", error)
        }
    }
}

private fun plain(json: Any): Any? = when (json) {
    JSONObject.NULL -> null
    is JSONObject -> json.keys().asSequence().associateWith { plain(json.get(it)) }
    is JSONArray -> List(json.length()) { plain(json.get(it)) }
    else -> json
}

private fun Phone.step(verb: String, value: Any) {
    val list = (value as? List<*>).orEmpty().map { "$it" }
    when (verb) {
        "press" -> press("$value")
        "double" -> pressTwice("$value")
        "elapse" -> elapse(((value as Number).toDouble() * 1000).roundToInt())
        "tap" -> tap("$value")
        "click" -> stroke(spot("$value"), tool = MotionEvent.TOOL_TYPE_MOUSE)
        "drag" -> stroke(spot(list[0]), spot(list[1]))
        "play" -> list.forEach(::play)
        "key" -> key(KEYS.getValue("$value"))
        "type" -> fill(list[0], list[1])
        "seek" -> seek(value as Int)
        "open" -> deliver(viewing("$value"))
        "files" -> handOver(list.map(::offerFile))
        "do" -> act("$value")
        "expect" -> (value as Map<*, *>).forEach { (fact, expected) -> expect("$fact", expected) }
        else -> error("unknown step $verb")
    }
}

fun Phone.type(id: String, text: String) {
    press(id)
    (find(id) as EditText).text.append(text)
    settle()
}

private fun Phone.fill(id: String, text: String) {
    (find(id) as EditText).text.clear()
    type(id, text)
}

private fun Phone.offerFile(name: String) =
    offer(given("scenarios").resolve("files/$name").inputStream(), name)

private fun Phone.seek(moves: Int) = with(find("slider") as SeekBar) {
    val x = left + paddingLeft + (width - paddingLeft - paddingRight) * moves / max
    stroke(Spot(x.toFloat(), (top + bottom) / 2f))
}

private fun Phone.act(action: String) = when (action) {
    "wait" -> waitForComputer()
    "back" -> back()
    "background" -> background()
    "foreground" -> foreground()
    "rotate" -> rotate()
    "relaunch" -> relaunch()
    "kill" -> kill()
    "reinstall" -> reinstall()
    "open-shared" -> deliver(Intent(Intent.ACTION_VIEW, offer(read(shared!!).inputStream())))
    "pass-to-the-end" -> passToTheEnd()
    else -> error("unknown action $action")
}

private fun Phone.passToTheEnd() {
    while (board.position.phase == Phase.PLAYING) {
        press("pass")
        waitForComputer()
    }
}

private fun Phone.expect(fact: String, expected: Any?) = when (fact) {
    "shows" -> words().let { assertTrue(it, "$expected" in it) }

    "shared" -> read(shared!!).decodeToString().let { assertTrue(it, "$expected" in it) }

    "shared_name" -> {
        val (name, bytes) = shared!!.let { it.lastPathSegment!! to read(it) }
        assertTrue(name, "$expected" in name)
        val found = BitmapFactory.Options().also {
            BitmapFactory.decodeByteArray(bytes, 0, bytes.size, it)
        }
        if (name.endsWith(".png")) assertEquals("image/png", found.outMimeType) else Unit
    }

    "stones" -> (expected as Map<*, *>).forEach { (point, stone) ->
        val (x, y) = vertex("$point")
        assertEquals("$point", stone, "${board.position.stones[y][x]}")
    }

    else -> assertEquals(
        fact,
        expected,
        fact(fact).let {
            (it as? Enum<*>)?.name?.lowercase() ?: it
        },
    )
}

private fun Phone.fact(fact: String): Any? = when (fact) {
    "screen" -> view.screen

    "prompt" -> view.prompt?.kind.also {
        assertEquals(
            it != null,
            window !== activity.window.decorView,
        )
    }

    "dark" -> (activity.window.decorView.background as ColorDrawable).color and 0xFF < 0x80

    "sounds" -> effects.count { it is Effect.Sound }

    "wins" -> view.wins.associate { it.name to it.wins }

    "captures" -> board.players.associate { it.side.name.lowercase() to it.captures }

    "awake" -> stage.keepScreenOn

    "clock" -> board.position.clock?.run {
        mapOf("black" to ceil(black).toInt(), "white" to ceil(white).toInt(), "paused" to paused)
    }

    "phase" -> board.position.phase

    "to_move" -> board.position.toMove

    "moves" -> board.position.moves

    "refusal" -> board.position.refusal

    "result" -> board.position.result

    "ghost" -> board.position.ghost?.let(::name)

    "cursor" -> board.position.cursor?.let(::name)

    "ko" -> board.position.ko?.let(::name)

    "last_move" -> board.position.lastMove?.let(::name)

    "dead" -> board.position.dead.map(::name)

    else -> error("unknown fact $fact")
}
