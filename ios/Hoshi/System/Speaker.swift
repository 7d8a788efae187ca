import AVFoundation
import HoshiCore

/// Plays on a queue of its own: starting the audio hardware would hold up the stone's frame.
final class Speaker: @unchecked Sendable {
    private let queue = DispatchQueue(label: "hoshi-sounds", qos: .userInteractive)
    /// Touched on `queue` only.
    private var players: [SoundCue: AVAudioPlayer] = [:]

    init() {
        // Ambient sounds obey the silent switch, and leave the user's music playing.
        queue.async { try? AVAudioSession.sharedInstance().setCategory(.ambient) }
    }

    func play(_ cue: SoundCue) {
        queue.async { [self] in
            if players[cue] == nil {
                players[cue] = try? AVAudioPlayer(data: soundWave(cue: cue))
            }
            players[cue]?.currentTime = 0
            players[cue]?.play()
        }
    }
}
