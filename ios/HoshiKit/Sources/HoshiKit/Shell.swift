import Foundation
import HoshiCore

/// What only a user interface can do.
@MainActor
public protocol Shell: AnyObject {
    func draw(_ trail: Trail)
    /// Shows a dialog in place of any other, or with `nil` closes it. Its buttons call
    /// `AppModel.answer(with:)`.
    func ask(_ prompt: Prompt?)
    /// Plays it over the board in place of any other, or with `nil` shows the board at rest.
    func animate(_ flipBook: FlipBook?)
    func play(_ cue: SoundCue)
    func vibrate(_ cue: HapticCue)
    func announce(_ text: String)
    func share(_ record: SharedRecord)
    /// Lets the user choose a file for `AppModel.open(_:access:)`.
    func pickFile()
    /// Lets the user choose any number for `AppModel.open(all:access:)`.
    func pickFiles()
    func png(of picture: Picture) -> Data?
    var clipboard: String { get set }
    func visit(_ link: URL)
    /// Gets leave to show notifications. If it is given, calls `checkForNotices` now and then.
    func startNotices() async -> Bool
    func stopNotices()
}

extension Shell {
    public func startNotices() async -> Bool { false }
    public func stopNotices() {}
}

public enum SharedRecord: Equatable, Sendable {
    case file(URL)
    /// A link, or a game for which no file could be written.
    case text(String)
}
