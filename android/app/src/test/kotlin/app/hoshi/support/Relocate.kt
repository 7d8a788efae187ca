package app.hoshi.support

import org.objectweb.asm.ClassReader
import org.objectweb.asm.ClassWriter
import org.objectweb.asm.commons.ClassRemapper
import org.objectweb.asm.commons.Remapper
import java.io.File
import java.util.zip.ZipEntry
import java.util.zip.ZipFile
import java.util.zip.ZipOutputStream

/** The types of Kotlin's that pass between the tests and the app. */
private val SHARED = Regex(
    "kotlin/(Function|Unit|U(Byte|Int|Long)|Metadata|jvm/functions/.*|enums/EnumEntries|" +
        "jvm/internal/DefaultConstructorMarker)",
)

@Suppress("DEPRECATION")
private object Relocation : Remapper() {
    override fun map(internalName: String) =
        if (internalName.startsWith("kotlin/") && !SHARED.matches(internalName)) {
            "tests/$internalName"
        } else {
            internalName
        }
}

/**
 * Copies jars into the first, with Kotlin's library under another name. The tests then have all of
 * it, while the app has only what ProGuard has left.
 */
fun main(files: Array<String>) = ZipOutputStream(File(files[0]).outputStream()).use { output ->
    for (jar in files.drop(1).map(::ZipFile)) {
        for (entry in jar.entries()) {
            if (!entry.name.endsWith(".class") || entry.name.startsWith("META-INF")) continue
            val (reader, writer) = ClassReader(jar.getInputStream(entry)) to ClassWriter(0)
            reader.accept(ClassRemapper(writer, Relocation), 0)
            output.putNextEntry(ZipEntry(Relocation.map(reader.className) + ".class"))
            output.write(writer.toByteArray())
        }
    }
}
