package app.hoshi.dex

import org.jf.dexlib2.iface.ClassDef
import org.jf.dexlib2.iface.Method
import org.jf.dexlib2.iface.instruction.ReferenceInstruction
import org.jf.dexlib2.iface.reference.FieldReference
import org.jf.dexlib2.iface.reference.MethodReference
import org.jf.dexlib2.iface.reference.Reference
import org.jf.dexlib2.iface.reference.StringReference
import org.jf.dexlib2.iface.reference.TypeReference

const val OLDEST_API = 26

/** What is newer than the oldest API may be named only in `compat.ApiNN`, and NN is its level. */
private fun levelOf(type: String) =
    Regex("""Lapp/hoshi/compat/Api(\d+)[$;].*""").matchEntire(type)?.groupValues?.get(1)?.toInt()
        ?: OLDEST_API

/** Finds what would fail to link on the oldest Android. */
class Linker(private val classes: Collection<ClassDef>, platform: Map<String, KnownClass>) {
    private val world = platform + classes.associate { it.type to known(it) }

    fun faults(): List<String> = classes.flatMap { definition ->
        val isPortable = levelOf(definition.type) == OLDEST_API
        val parents = known(definition).parents.filter { isPortable && it !in world }
        parents.map { "${definition.type} extends $it" } + definition.methods.flatMap(::faults)
    }.distinct()

    private fun faults(method: Method): List<String> {
        val code = method.implementation ?: return emptyList()
        val level = levelOf(method.definingClass)
        val caught = code.tryBlocks.flatMap { it.exceptionHandlers }.mapNotNull { it.exceptionType }
        val uncatchable = caught.filter { level == OLDEST_API && it !in world }
        val faults = code.instructions.mapIndexedNotNull { index, instruction ->
            val reference = (instruction as? ReferenceInstruction)?.reference
            val owner = reference?.let(::owner)
            when {
                reference == null || reference is StringReference -> null

                owner == null -> "uses ${instruction.opcode.name}, which was not desugared"

                levelOf(owner) > level ->
                    "reaches $owner unguarded".takeIf { runsBelow(levelOf(owner), code, index) }

                exists(reference, owner) || (level > OLDEST_API && isAndroids(owner)) -> null

                else -> "names $reference"
            }
        }
        val all = faults + uncatchable.map { "catches $it" }
        return all.map { "${method.definingClass}${method.name} $it" }
    }

    private fun isAndroids(type: String) = type.startsWith("Landroid/")

    private fun owner(reference: Reference) = when (reference) {
        is MethodReference -> reference.definingClass
        is FieldReference -> reference.definingClass
        is TypeReference -> reference.type
        else -> null
    }

    private fun exists(reference: Reference, owner: String) = when (reference) {
        is MethodReference -> has(if (owner.startsWith('[')) OBJECT else owner, reference.member)
        is FieldReference -> has(owner, reference.member)
        else -> owner.trimStart('[').let { it.length == 1 || it in world }
    }

    private fun has(type: String, member: String): Boolean =
        world[type]?.run { member in members || parents.any { has(it, member) } } == true

    private companion object {
        const val OBJECT = "Ljava/lang/Object;"
    }
}
