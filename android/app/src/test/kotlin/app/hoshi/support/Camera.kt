package app.hoshi.support

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color

/** The screen as Android's own graphics library draws it, with any dialog above the dimmed app. */
fun Phone.photograph(): Bitmap {
    val app = activity.window.decorView
    val bitmap = Bitmap.createBitmap(app.width, app.height, Bitmap.Config.ARGB_8888)
    val canvas = Canvas(bitmap)
    app.draw(canvas)
    if (window !== app) {
        canvas.drawColor(Color.argb(115, 0, 0, 0))
        canvas.translate((app.width - window.width) / 2f, (app.height - window.height) / 2f)
        window.draw(canvas)
    }
    return bitmap
}
