import Foundation
import HoshiCore
import HoshiKit
import XCTest

@MainActor
final class RecordingShell: Shell {
    var trails: [Trail] = []
    var dialog: Prompt?
    var flipBook: FlipBook?
    var sounds: [SoundCue] = []
    var haptics: [HapticCue] = []
    var speech: [String] = []
    var shared: [SharedRecord] = []
    var pickers = 0
    var clipboard = ""
    var checksForNotices = false

    func draw(_ trail: Trail) {
        XCTAssertTrue(Thread.isMainThread)
        trails.append(trail)
    }

    func ask(_ prompt: Prompt?) { dialog = prompt }
    func animate(_ flipBook: FlipBook?) { self.flipBook = flipBook }
    func play(_ cue: SoundCue) { sounds.append(cue) }
    func vibrate(_ cue: HapticCue) { haptics.append(cue) }
    func announce(_ text: String) { speech.append(text) }
    func share(_ record: SharedRecord) { shared.append(record) }
    func pickFile() { pickers += 1 }
    func pickFiles() { pickers += 1 }
    func startNotices() async -> Bool {
        checksForNotices = true
        return true
    }

    func stopNotices() { checksForNotices = false }
    /// Only SwiftUI can paint.
    func png(of picture: Picture) -> Data? { Data("\(picture.shapes.count) shapes".utf8) }
    func visit(_ link: URL) { XCTFail("only a web page sends people to \(link)") }
}
