import Foundation
import HoshiCore
import XCTest

@testable import HoshiKit

final class DeliveryTests: XCTestCase {
    @MainActor
    func testViewsThatPileUpAreDrawnOnceWithAllTheirEffects() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        let drawn = phone.shell.trails.count
        for (x, y): (Int32, Int32) in [(1, 0), (0, 0), (0, 1)] {
            phone.model.send(.click(point: Vertex(x: x, y: y)))
        }
        phone.model.core.waitForEvents()
        XCTAssertEqual(phone.shell.trails.count, drawn)
        await phone.settle()
        XCTAssertEqual(phone.shell.trails.count, drawn + 1)
        XCTAssertEqual(try phone.board.position.moves, 3)
        XCTAssertEqual(phone.shell.sounds, [.stone, .stone, .capture])
        XCTAssertEqual(phone.shell.haptics, [.stone, .stone, .stone])
    }

    @MainActor
    func testLayoutPassesThatChangeNothingDrawNothing() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        phone.model.configure(dark: true, screenReader: false)
        XCTAssertTrue(phone.view.palette.dark)
        let drawn = phone.shell.trails.count
        phone.model.configure(dark: true, screenReader: false)
        phone.model.resize(to: phone.viewport)
        await phone.settle(computerToo: true)
        XCTAssertEqual(phone.shell.trails.count, drawn)
    }

    @MainActor
    func testTheComputerWaitsInTheBackground() async throws {
        let phone = try Phone()
        try await phone.press("new-game", "start")
        phone.model.enterBackground()
        phone.model.send(.click(point: Vertex(x: 4, y: 4)))
        await phone.settle(computerToo: true)
        XCTAssertEqual(try phone.board.position.moves, 1)
        phone.model.enterForeground()
        await phone.settle(computerToo: true)
        XCTAssertEqual(try phone.board.position.moves, 2)
    }

    @MainActor
    func testNothingKeepsAReleasedModelAlive() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        weak var core = phone.model.core
        XCTAssertNotNil(core)
        try phone.relaunch()
        XCTAssertNil(core)
    }

    @MainActor
    func testAFolderThatCannotBeMadeIsExplained() async throws {
        let phone = try Phone()
        let file = try phone.write(Data(), to: "blocked")
        XCTAssertThrowsError(try AppModel(folders: Folders(container: file), launch: .standard)) {
            XCTAssertEqual(($0 as? LaunchFailure)?.title, "Hoshi cannot open its saved games")
        }
    }

    @MainActor
    func testAPromptThatTheCoreWithdrawsIsClosed() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        try await phone.press("resign")
        XCTAssertEqual(phone.shell.dialog?.controls.map(\.isDestructive), [false, true])
        await phone.open(try phone.write(Data("(;SZ[9];B[ee])".utf8), to: "game.sgf"))
        XCTAssertNil(phone.shell.dialog)
        XCTAssertEqual(phone.view.screen, .replay)
    }

    @MainActor
    func testADialogWhosePressWasDroppedIsShownAgain() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        try phone.touch(control: "resign")
        let prompt = try XCTUnwrap(phone.shell.dialog)
        try phone.touch(control: "confirm")
        XCTAssertEqual(phone.shell.dialog, prompt)
    }

    @MainActor
    func testASwitchLearnsThatItsPressWasDropped() async throws {
        let phone = try Phone()
        try await phone.press("settings")
        let coordinates = try XCTUnwrap(phone.enabledControl("coordinates"))
        XCTAssertEqual([1, 2].map { _ in phone.model.press(coordinates) }, [true, false])
    }

    /// A field takes any text of the core's that changes, so none may be an old one.
    @MainActor
    func testEachKeystrokeIsInTheViewAtOnce() async throws {
        let phone = try Phone()
        try await phone.press("new-game", "players-friend")
        for typed in ["F", "Fi", ""] {
            phone.model.edit(.black, to: typed)
            let shown = phone.view.rows.compactMap { row -> String? in
                guard case .textField("black-name", _, let text, _, _, _, _) = row else {
                    return nil
                }
                return text
            }
            XCTAssertEqual(shown, [typed])
        }
    }
}
