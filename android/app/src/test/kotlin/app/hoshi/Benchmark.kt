package app.hoshi

import app.hoshi.core.AppView
import app.hoshi.core.Effect
import app.hoshi.core.Environment
import app.hoshi.core.Event
import app.hoshi.core.GameSetup
import app.hoshi.core.Hoshi
import app.hoshi.core.LaunchOptions
import app.hoshi.core.ScreenContent
import app.hoshi.core.Vertex
import app.hoshi.core.ViewListener
import kotlin.random.Random
import kotlin.system.measureNanoTime

private const val MOVES = 300
private const val ROUNDS = 1000

/** Times a crowded 19×19 view on its way from Rust to Kotlin. The argument is an empty folder. */
fun main(arguments: Array<String>) {
    val listener = object : ViewListener {
        override fun show(view: AppView, effects: List<Effect>) = Unit
    }
    Hoshi(arguments[0], LaunchOptions("en"), listener).use { hoshi ->
        fun send(event: Event) = hoshi.dispatch(event).also { hoshi.waitForEvents() }
        fun position() = (hoshi.view().content as ScreenContent.Board).board.position

        send(Event.NewGame(GameSetup(19, 19, null, null, 0, null, null)))
        val random = Random(1)
        while (position().moves <
            MOVES
        ) {
            send(Event.Click(Vertex(random.nextInt(19), random.nextInt(19))))
        }
        val stones = position().stones.sumOf { row -> row.count { it != '.' } }
        println("A 19x19 view with $stones stones, through the bindings (the target is 2 ms)")
        report("copied, written, and read into Kotlin") { hoshi.view() }
        send(Event.Configure(Environment("en", false, screenReader = true, utcOffsetMinutes = 0)))
        report("likewise, with a label on each point") { hoshi.view() }
    }
}

private fun report(name: String, work: () -> Unit) {
    repeat(ROUNDS) { work() }
    val times = List(ROUNDS) { measureNanoTime(work) / 1e6 }.sorted()
    val (median, slow) = listOf(50, 95).map { percent -> times[ROUNDS * percent / 100] }
    println("%-40s median %.3f ms, 95th percentile %.3f ms".format(name, median, slow))
}
