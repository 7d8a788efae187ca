package app.hoshi.dex

import app.hoshi.support.given
import org.jf.dexlib2.DexFileFactory
import org.jf.dexlib2.iface.ClassDef
import org.jf.smali.Smali
import org.jf.smali.SmaliOptions
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import java.io.File

private const val NEW_CALL =
    "invoke-virtual {v0, v1}, Landroid/view/View;->setAccessibilityHeading(Z)V"
private const val COMPAT_CALL = "invoke-static {}, Lapp/hoshi/compat/Api28;->run()V"

/** The dex that ships, against the public API of Android 8. */
class DexTest {
    @get:Rule
    val folder = TemporaryFolder()

    @Test
    fun allThatTheAppNamesExistsOrIsGuarded() {
        val classes = read(given("dex"))
        assertTrue(classes.any { it.type == "Lapp/hoshi/MainActivity;" })
        // JNA can give a desktop window's handle to native code. Nothing here asks it to.
        val faults = Linker(classes, platform).faults().filterNot {
            it.startsWith("Lcom/sun/jna/") &&
                "Ljava/awt/" in it
        }
        assertEquals("", faults.joinToString("\n"))
    }

    /** JNA reads them at launch, and a shrinker drops what it is not told to keep. */
    @Test
    fun theBindingsKeepTheirAnnotations() {
        val buffer = read(given("dex")).single { it.type == "Lapp/hoshi/core/RustBuffer;" }
        assertTrue(buffer.annotations.any { it.type.endsWith("FieldOrder;") })
    }

    @Test
    fun aGuardedCallIsAccepted() = assertEquals(emptyList<String>(), faults(guarded(28)))

    @Test
    fun aNewMethodIsRefused() = assertFault(NEW_CALL, "setAccessibilityHeading")

    @Test
    fun aHiddenMethodIsRefused() = assertFault(
        "invoke-virtual {v0}, Landroid/view/View;->resetPaddingToInitialValues()V",
        "resetPadding",
    )

    @Test
    fun aClassThatWasShrunkAwayIsRefused() = assertFault("const-class v0, Lkotlin/Pair;", "Pair")

    @Test
    fun anUnguardedCallIsRefused() = assertFault(COMPAT_CALL, "unguarded")

    @Test
    fun aGuardForTooOldAVersionIsRefused() = assertFault(guarded(27), "unguarded")

    @Test
    fun aCallAfterTheGuardIsRefused() = assertFault("${guarded(28)}\n$COMPAT_CALL", "unguarded")

    @Test
    fun invokeDynamicIsRefused() = assertFault(
        """invoke-custom {}, site("run", ()V)@LProbe;->run()V""",
        "not desugared",
    )

    private fun guarded(level: Int) = """
        sget v0, Landroid/os/Build${'$'}VERSION;->SDK_INT:I
        const/16 v1, $level
        if-lt v0, v1, :old
        $COMPAT_CALL
        :old
    """

    private fun assertFault(code: String, words: String) =
        faults(code).let { assertTrue("$it", it.size == 1 && words in it[0]) }

    /** The faults of a class with this code, beside an `Api28` that calls a method of that level. */
    private fun faults(code: String): List<String> {
        val bodies = mapOf("LProbe;" to code, "Lapp/hoshi/compat/Api28;" to NEW_CALL)
        val sources = bodies.map { (type, body) ->
            val text = """
                .class $type
                .super Ljava/lang/Object;
                .method static run()V
                .registers 2
                $body
                return-void
                .end method
            """
            folder.newFile().apply { writeText(text) }.path
        }
        val dex = folder.newFile()
        val options = SmaliOptions().apply {
            apiLevel = OLDEST_API
            outputDexFile = dex.path
        }
        check(Smali.assemble(options, sources))
        return Linker(read(dex), platform).faults()
    }

    private fun read(dex: File): Set<ClassDef> = DexFileFactory.loadDexFile(dex, null).classes

    private companion object {
        val platform = readPlatform(given("api"))
    }
}
