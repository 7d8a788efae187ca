import Foundation
import HoshiCore

/// What only a user interface can do.
@MainActor
public protocol Shell: AnyObject {
    func draw(_ trail: Trail)
    /// Shows a dialog in place of any other, or with `nil` closes it. Its buttons call
    /// `AppModel.answer(with:)`.
    func ask(_ prompt: Prompt?)
    func play(_ cue: SoundCue)
    func vibrate(_ cue: HapticCue)
    func announce(_ text: String)
    func share(_ record: SharedRecord)
    /// Lets the user choose a file for `AppModel.open(_:access:)`.
    func pickFile()
}

public enum SharedRecord: Equatable, Sendable {
    case file(URL)
    /// No file could be written. A full disk is no reason to keep a game from leaving.
    case text(String)
}
