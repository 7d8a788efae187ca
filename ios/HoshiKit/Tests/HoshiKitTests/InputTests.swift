import Foundation
import HoshiCore
import HoshiKit
import XCTest

final class InputTests: XCTestCase {
    @MainActor
    func testTwoFingersZoomAndPlayNothing() async throws {
        let phone = try Phone()
        try await phone.press("new-game", "players-friend", "size-19", "start")
        let spacing = try phone.board.spacing
        let spots = try ["H10", "M10", "F10", "O10"].map(phone.spot)
        phone.touch(.down, "thumb", at: spots[0])
        phone.touch(.down, "index", at: spots[1])
        for action: PointerAction in [.move, .up] {
            phone.touch(action, "thumb", at: spots[2])
            phone.touch(action, "index", at: spots[3])
        }
        await phone.settle()
        XCTAssertEqual(try phone.board.spacing / spacing, 2, accuracy: 0.1)
        XCTAssertNil(try phone.board.position.ghost)
        XCTAssertEqual(try phone.board.position.moves, 0)
    }

    @MainActor
    func testAHoverThatEndsDuringAClickDoesNotCancelIt() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        let spot = try phone.spot("E5")
        phone.model.apply(.hovering(over: spot))
        XCTAssertEqual(try phone.board.position.hover, Vertex(x: 4, y: 4))
        phone.touch(.down, "mouse", at: spot, kind: .mouse)
        phone.model.apply(.hovering(over: nil))
        XCTAssertNil(try phone.board.position.hover)
        phone.touch(.up, "mouse", at: spot, kind: .mouse)
        await phone.settle()
        XCTAssertEqual(try phone.board.position.moves, 1)
    }

    func testATouchThatHasEndedIsForgotten() {
        var pointers = Pointers<String>()
        let reported = [PointerAction.move, .down, .cancel, .up].map { action in
            pointers.event(action, of: "index", kind: .finger, at: Spot(x: 1, y: 2)) != nil
        }
        XCTAssertEqual(reported, [false, true, true, false])
    }

    @MainActor
    func testVoiceOverPlaysAGameBySpokenPointsAlone() async throws {
        let phone = try Phone()
        phone.model.configure(dark: false, screenReader: true)
        try await phone.startTwoPlayerGame()
        XCTAssertEqual(try phone.board.points.count, 81)
        for name in ["A2", "A1", "B1"] {
            let point = try XCTUnwrap(phone.board.points.first { $0.label.hasPrefix("\(name),") })
            phone.model.apply(.click(point: point.point))
        }
        XCTAssertTrue(try XCTUnwrap(phone.shell.speech.last).contains("captur"))
        try await phone.press("pass", "pass")
        await phone.settle(computerToo: true)
        try await phone.press("accept")
        XCTAssertTrue(try XCTUnwrap(phone.shell.speech.last).contains("Black won"))
    }

    @MainActor
    func testVoiceControlGetsThePointsByNameAndLeavesZoomAlone() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        XCTAssertEqual(try phone.board.points, [])
        phone.model.listPoints()
        await phone.settle()
        let named = try phone.board.points.filter { $0.name == "C7" }
        XCTAssertEqual(named.map(\.point), [Vertex(x: 2, y: 2)])
        let (spacing, spot) = try (phone.board.spacing, phone.spot("C7"))
        phone.model.apply(.zoom(start: spot, end: spot, factor: 2))
        XCTAssertGreaterThan(try phone.board.spacing, spacing)
    }

    func testGeometryAndColoursCrossUnchanged() {
        let frame = Frame(x: 10, y: 20, width: 30, height: 40)
        XCTAssertEqual(CGRect(frame), CGRect(x: 10, y: 20, width: 30, height: 40))
        let spot = Spot(CGPoint(x: 1, y: 2), in: frame)
        XCTAssertEqual(CGPoint(spot), CGPoint(x: 11, y: 22))
        XCTAssertEqual(CGRect(around: spot, reach: 2), CGRect(x: 9, y: 20, width: 4, height: 4))
        let color = Channels(argb: 0x33FF_6600)
        XCTAssertEqual([color.alpha, color.red, color.green, color.blue], [0.2, 1, 0.4, 0])
    }
}
