package app.hoshi.dex

import org.jf.dexlib2.Opcode
import org.jf.dexlib2.iface.MethodImplementation
import org.jf.dexlib2.iface.instruction.Instruction
import org.jf.dexlib2.iface.instruction.NarrowLiteralInstruction
import org.jf.dexlib2.iface.instruction.OffsetInstruction
import org.jf.dexlib2.iface.instruction.ReferenceInstruction
import org.jf.dexlib2.iface.instruction.SwitchPayload

private const val SDK_INT = "Landroid/os/Build\$VERSION;->SDK_INT:I"

/** Whether some path reaches instruction [target] without passing `if (SDK_INT >= level)`. */
fun runsBelow(level: Int, code: MethodImplementation, target: Int): Boolean {
    val instructions = code.instructions.toList()
    val addresses = instructions.runningFold(0) { address, each -> address + each.codeUnits }
    val handlers = code.tryBlocks.flatMap { it.exceptionHandlers }.map { it.handlerCodeAddress }
    val waiting = ArrayDeque((handlers + 0).map(addresses::indexOf))
    val reached = mutableSetOf<Int>()
    while (waiting.isNotEmpty()) {
        val index = waiting.removeFirst()
        val instruction = instructions.getOrNull(index)?.takeIf { reached.add(index) } ?: continue
        val goesOn = instruction.opcode.canContinue() && !isGuard(level, instructions, index)
        if (goesOn) waiting += index + 1
        if (instruction is OffsetInstruction) {
            val landing = addresses.indexOf(addresses[index] + instruction.codeOffset)
            val cases = (instructions[landing] as? SwitchPayload)?.switchElements.orEmpty()
            waiting += cases.map { addresses.indexOf(addresses[index] + it.offset) } + landing
        }
    }
    return target in reached
}

/** A read of the version, a constant, and a jump away if the version is less. */
private fun isGuard(level: Int, instructions: List<Instruction>, index: Int): Boolean {
    val version = instructions.getOrNull(index - 2) as? ReferenceInstruction
    val constant = instructions.getOrNull(index - 1) as? NarrowLiteralInstruction
    return instructions[index].opcode == Opcode.IF_LT &&
        version?.reference.toString() == SDK_INT &&
        constant != null && constant.narrowLiteral >= level
}
