import Foundation
import HoshiCore
import XCTest

@testable import HoshiKit

final class MotionTests: XCTestCase {
    private let center = Event.click(point: Vertex(x: 4, y: 4))

    func testAFlipBookShowsTheFrameThatTheTimeHasReached() throws {
        let marks = [1, 2, 3].map { BoardShape.squares(centers: [], side: $0, color: 0) }
        let frames = marks.map { MotionFrame(shapes: [$0]) }
        let start = Date()
        let book = try XCTUnwrap(
            FlipBook(Motion(frameMillis: 20, frames: frames, stillShapes: 2), start: start))
        let shown = [-1, 0.01, 0.03, 0.05, 9].flatMap { book.shapes(at: start + $0) }
        XCTAssertEqual(shown, [0, 0, 1, 2, 2].map { marks[$0] })
        XCTAssertEqual(book.still(of: marks), [marks[0], marks[1]])
        XCTAssertEqual(book.still(of: [marks[0]]), [marks[0]])
        XCTAssertNil(FlipBook(Motion(frameMillis: 20, frames: [], stillShapes: 0), start: start))
    }

    @MainActor
    func testAMotionEndsByItselfAndLeavesNothingRunning() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        phone.model.apply(center)
        XCTAssertNotNil(phone.shell.flipBook)
        try await phone.model.motionEnd?.value
        XCTAssertNil(phone.shell.flipBook)
        XCTAssertNil(phone.model.motionEnd)
    }

    @MainActor
    func testLeavingTheBoardEndsAMotion() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        phone.model.apply(center)
        XCTAssertNotNil(phone.shell.flipBook)
        phone.model.apply(.back)
        XCTAssertNil(phone.shell.flipBook)
    }

    @MainActor
    func testReducedMotionGivesNone() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        phone.model.allowMotion(false)
        phone.model.apply(center)
        XCTAssertNil(phone.shell.flipBook)
    }
}
