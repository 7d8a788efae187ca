import Foundation
import HoshiCore
import HoshiKit
import XCTest

final class StudyTests: XCTestCase {
    /// SwiftUI keeps a button, and VoiceOver its place, for as long as the id lasts.
    @MainActor
    func testAScreenReaderWalksTheTreeAndKeepsItsPlace() async throws {
        let phone = try Phone()
        let record = "(;SZ[9];B[ee];W[cc](;B[gc];W[gg];B[aa];W[bb];B[ai];W[bh];B[ia])(;B[cg]))"
        await phone.open(try phone.write(Data(record.utf8), to: "game.sgf"))
        try await phone.press("tree")
        func tree() throws -> Strip {
            try XCTUnwrap(phone.board.strips.first { $0.description == "Game tree" })
        }
        for label in ["Move 3: Black C3, variation 2 of 2", "Move 4: White G3", "Move 7: Black A1"]
        {
            let node = try XCTUnwrap(tree().buttons.first { $0.control.label == label }).control
            try await phone.press(node.id)
            let (buttons, whole) = (try tree().buttons, try tree().frame)
            XCTAssertEqual(buttons.map(\.control).filter(\.selected).map(\.id), [node.id])
            let bounds = CGRect(Frame(x: 0, y: 0, width: whole.width, height: whole.height))
            XCTAssertTrue(buttons.allSatisfy { bounds.contains(CGRect($0.frame)) })
        }
        XCTAssertEqual(try phone.board.position.moves, 7)
        XCTAssertEqual(phone.shell.speech.last?.contains("A1"), true)
    }
}
