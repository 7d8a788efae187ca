package app.hoshi.device

import android.content.Context
import android.media.AudioAttributes
import android.media.AudioManager
import android.media.SoundPool
import android.util.Log
import app.hoshi.core.SoundCue
import app.hoshi.core.soundWave
import java.io.File
import java.io.IOException
import java.util.concurrent.ConcurrentHashMap
import kotlin.concurrent.thread

/** Plays the core's sounds, unless the phone is silenced. */
class Sounds(private val context: Context) {
    private val audio = context.getSystemService(Context.AUDIO_SERVICE) as AudioManager
    private val attributes = AudioAttributes.Builder()
        .setUsage(AudioAttributes.USAGE_GAME)
        .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
        .build()
    private val pool = SoundPool.Builder().setMaxStreams(2).setAudioAttributes(attributes).build()
    private val samples = ConcurrentHashMap<SoundCue, Int>()
    private val loader = thread(name = "hoshi-sounds") { SoundCue.entries.forEach(::load) }

    /** A sound pool reads only files. */
    private fun load(cue: SoundCue) {
        val name = "${cue.name.lowercase()}.wav"
        try {
            val file = File(context.cacheDir, name).apply { writeBytes(soundWave(cue)) }
            samples[cue] = pool.load(file.path, 1)
        } catch (error: IOException) {
            Log.w("Hoshi", "The game goes on without $name", error)
        }
    }

    fun play(cue: SoundCue) {
        val sample = samples[cue] ?: return
        if (audio.ringerMode == AudioManager.RINGER_MODE_NORMAL) pool.play(sample, 1f, 1f, 1, 0, 1f)
    }

    fun close() {
        loader.join()
        pool.release()
    }
}
