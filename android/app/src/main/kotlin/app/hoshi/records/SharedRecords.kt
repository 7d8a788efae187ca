package app.hoshi.records

import android.content.ContentProvider
import android.content.ContentValues
import android.content.Context
import android.database.Cursor
import android.database.MatrixCursor
import android.net.Uri
import android.os.ParcelFileDescriptor
import android.provider.OpenableColumns
import java.io.File
import java.io.FileNotFoundException
import java.util.UUID

/** Lets the app that the user chose read a shared record, and nothing else. */
class SharedRecords : ContentProvider() {
    override fun onCreate() = true

    override fun getType(uri: Uri) = uri.getQueryParameter("type")

    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor {
        val file = file(uri)?.takeIf { mode == "r" } ?: throw FileNotFoundException("$uri")
        return ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY)
    }

    override fun query(
        uri: Uri,
        projection: Array<String>?,
        selection: String?,
        selectionArgs: Array<String>?,
        sortOrder: String?,
    ): Cursor? {
        val file = file(uri) ?: return null
        val facts = mapOf<String, Any>(
            OpenableColumns.DISPLAY_NAME to file.name,
            OpenableColumns.SIZE to file.length(),
        )
        val columns = projection ?: facts.keys.toTypedArray()
        return MatrixCursor(columns).apply { addRow(columns.map { facts[it] }) }
    }

    override fun insert(uri: Uri, values: ContentValues?): Uri? = null

    override fun update(uri: Uri, values: ContentValues?, where: String?, args: Array<String>?) = 0

    override fun delete(uri: Uri, where: String?, args: Array<String>?) = 0

    private fun file(uri: Uri): File? {
        val folder = folder(context ?: return null).canonicalFile
        val file = File(folder, uri.path.orEmpty()).canonicalFile
        return file.takeIf { it.parentFile?.parentFile == folder && it.isFile }
    }

    companion object {
        private const val KEPT_FOR_MILLIS = 24 * 60 * 60 * 1000L

        private fun folder(context: Context) = File(context.cacheDir, "shared")

        /** Each has a folder of its own, so that leave to read one never covers a later one. */
        fun publish(context: Context, name: String, type: String, content: ByteArray): Uri {
            val expired = System.currentTimeMillis() - KEPT_FOR_MILLIS
            folder(context).listFiles()?.filter { it.lastModified() < expired }?.forEach {
                it.deleteRecursively()
            }
            val own = File(folder(context), UUID.randomUUID().toString()).apply { mkdirs() }
            File(own, name).writeBytes(content)
            return Uri.parse("content://app.hoshi.records").buildUpon()
                .appendPath(own.name)
                .appendPath(name)
                .appendQueryParameter("type", type)
                .build()
        }
    }
}
