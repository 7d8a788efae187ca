package app.hoshi.support

import org.junit.runner.Description
import org.junit.runner.JUnitCore
import org.junit.runner.notification.Failure
import org.junit.runner.notification.RunListener
import kotlin.system.exitProcess

/** Runs the test classes named, with a line for each test. */
fun main(classes: Array<String>) {
    val junit = JUnitCore().apply { addListener(Report()) }
    val result = junit.run(*classes.map { Class.forName(it) }.toTypedArray())
    val passed = result.runCount - result.failureCount - result.assumptionFailureCount
    val skipped = result.ignoreCount + result.assumptionFailureCount
    println("android: $passed passed, ${result.failureCount} failed, $skipped skipped")
    val causes = result.failures.joinToString("") { "\n${it.testHeader}: ${cause(it)}" }
    given("failures").writeText(causes)
    exitProcess(if (result.wasSuccessful() && passed > 0) 0 else 1)
}

private fun cause(failure: Failure): String {
    val ownFrames = failure.exception.stackTrace.filter { it.className.startsWith("app.hoshi") }
    return "${failure.exception}, at ${ownFrames.map { "${it.fileName}:${it.lineNumber}" }}"
}

private class Report : RunListener() {
    private var outcome = "ok"

    override fun testFailure(failure: Failure) {
        outcome = "FAILED"
        val lines = failure.trimmedTrace.lines().filterNot { "at org.robolectric" in it }
        lines.forEach(::println)
    }

    override fun testAssumptionFailure(failure: Failure) {
        outcome = "skipped: ${failure.message}"
    }

    override fun testIgnored(test: Description) = println("test ${test.displayName} ... skipped")

    override fun testFinished(test: Description) {
        println("test ${test.className.substringAfterLast('.')}.${test.methodName} ... $outcome")
        outcome = "ok"
    }
}
