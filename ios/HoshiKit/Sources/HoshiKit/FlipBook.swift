import Foundation
import HoshiCore

/// A motion that is playing over the board.
public struct FlipBook: Equatable, Sendable {
    let motion: Motion
    let start: Date

    var millis: Int { motion.frames.count * frameMillis }

    private var frameMillis: Int { max(Int(motion.frameMillis), 1) }

    /// `nil` for a motion with no frames.
    init?(_ motion: Motion, start: Date) {
        guard !motion.frames.isEmpty else { return nil }
        self.motion = motion
        self.start = start
    }

    /// What is drawn of the board meanwhile.
    public func still(of shapes: [BoardShape]) -> [BoardShape] {
        Array(shapes.prefix(Int(motion.stillShapes)))
    }

    /// The last frame stays until the model ends the motion, or a stone would blink.
    public func shapes(at time: Date) -> [BoardShape] {
        let reached = Int(time.timeIntervalSince(start) * 1000) / frameMillis
        return motion.frames[min(max(reached, 0), motion.frames.count - 1)].shapes
    }
}
