package app.hoshi.dex

import org.codehaus.mojo.animal_sniffer.Clazz
import org.jf.dexlib2.iface.ClassDef
import org.jf.dexlib2.iface.reference.FieldReference
import org.jf.dexlib2.iface.reference.MethodReference
import java.io.File
import java.io.ObjectInputStream
import java.util.zip.GZIPInputStream

/** A class as the linker sees it. Names are descriptors, such as `Ljava/lang/Object;`. */
class KnownClass(val parents: List<String>, val members: Set<String>)

val MethodReference.member get() = "$name(${parameterTypes.joinToString("")})$returnType"
val FieldReference.member get() = "$name#$type"

fun known(definition: ClassDef) = definition.run {
    val members = methods.map { it.member } + fields.map { it.member }
    KnownClass(listOfNotNull(superclass) + interfaces, members.toSet())
}

/** The public classes of an Android version, from its Animal Sniffer signature. */
fun readPlatform(signature: File): Map<String, KnownClass> =
    ObjectInputStream(GZIPInputStream(signature.inputStream())).use { stream ->
        generateSequence { stream.readObject() as Clazz? }.associate { each ->
            val parents = listOfNotNull(each.superClass) + each.superInterfaces.orEmpty()
            "L${each.name};" to KnownClass(parents.map { "L$it;" }, each.signatures)
        }
    }
