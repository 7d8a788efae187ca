package app.hoshi.online

import android.os.Handler
import android.os.Looper
import app.hoshi.core.CourierOrder
import app.hoshi.core.Event
import app.hoshi.core.HttpCall
import app.hoshi.core.recordReadLimit
import app.hoshi.records.readAtMost
import java.net.HttpURLConnection
import java.net.URI
import java.util.concurrent.ConcurrentHashMap
import kotlin.concurrent.thread

/** Carries the core's calls over the platform's HTTP. Each has a thread while it lasts. */
class HttpClient(private val send: (Event) -> Unit) {
    private class Request(val thread: Thread) {
        @Volatile
        var connection: HttpURLConnection? = null
    }

    private val pending: MutableMap<Int, Request> = ConcurrentHashMap()
    private val timer = Handler(Looper.getMainLooper())

    /** The core may still give orders while it is being closed. */
    private var isClosed = false

    @Synchronized
    fun carry(order: CourierOrder) {
        if (isClosed) return
        when (order) {
            is CourierOrder.Fetch -> start(order.call)
            is CourierOrder.Abort -> abort(order.id)
            is CourierOrder.Wake -> timer.postDelayed({ send(Event.Tick) }, order.millis.toLong())
        }
    }

    @Synchronized
    fun close() {
        isClosed = true
        timer.removeCallbacksAndMessages(null)
        pending.keys.forEach(::abort)
    }

    private fun start(call: HttpCall) {
        val worker = thread(start = false, isDaemon = true, name = "hoshi-call") {
            val answer = answer(call) { pending[call.id]?.connection = it }
            if (pending.remove(call.id) != null) send(answer)
        }
        pending[call.id] = Request(worker)
        worker.start()
    }

    private fun abort(id: Int) {
        val request = pending.remove(id) ?: return
        request.thread.interrupt()
        // Closing may write to the network, which the main thread must not.
        thread(isDaemon = true, name = "hoshi-abort") { request.connection?.disconnect() }
    }
}

/** Waits for the answer. `opened` is handed the connection, by which it can be broken off. */
fun answer(call: HttpCall, opened: (HttpURLConnection) -> Unit): Event.Fetched = try {
    Thread.sleep(call.delayMillis.toLong())
    (URI(call.url).toURL().openConnection() as HttpURLConnection).also(opened).post(call)
} catch (_: Exception) {
    Event.Fetched(call.id, 0, "")
}

private fun HttpURLConnection.post(call: HttpCall): Event.Fetched {
    connectTimeout = call.timeoutMillis
    readTimeout = call.timeoutMillis
    instanceFollowRedirects = false
    doOutput = true
    setRequestProperty("Content-Type", "application/json")
    setRequestProperty("Authorization", call.authorization)
    outputStream.use { it.write(call.body.toByteArray()) }
    val stream = if (responseCode < HttpURLConnection.HTTP_BAD_REQUEST) inputStream else errorStream
    val body = stream?.use { it.readAtMost(recordReadLimit()) }?.decodeToString()
    return Event.Fetched(call.id, responseCode, body.orEmpty())
}
