import HoshiCore
import HoshiKit
import XCTest

final class NavigationTests: XCTestCase {
    @MainActor
    func testTheSystemsBackButtonCanLeaveSeveralScreensAtOnce() async throws {
        let phone = try Phone()
        try await phone.press("help", "tips")
        XCTAssertEqual(phone.path, [.help, .tips])
        phone.model.navigate(to: [])
        XCTAssertEqual(phone.path, [])
        XCTAssertEqual(phone.view.screen, .home)
        XCTAssertEqual(phone.model.trail.view(of: .tips)?.screen, .tips)
    }

    @MainActor
    func testSettingsLieOverTheGameAndTheGameLeadsHome() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        try await phone.stroke(from: "C3", to: "C3")
        try await phone.press("settings")
        XCTAssertEqual(phone.path.suffix(2), [.game, .settings])
        phone.model.navigate(to: phone.path.dropLast())
        XCTAssertEqual(try phone.board.position.ghost, Vertex(x: 2, y: 6))
        try await phone.press("back")
        XCTAssertEqual(phone.path, [])
    }

    /// SwiftUI shows the wrong rows if two have one identity.
    @MainActor
    func testRowsAndControlsHaveIdentitiesOfTheirOwn() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        try await phone.play(["E5", "pass", "pass"])
        await phone.settle(computerToo: true)
        let screens: [Screen] = [
            .game, .home, .newGame, .savedGames, .statistics, .settings, .help, .howToPlay, .rules,
            .tips, .questions,
        ]
        for screen in screens {
            phone.model.apply(.open(screen: screen))
            XCTAssertEqual(phone.view.screen, screen)
            XCTAssertFalse(phone.view.rows.isEmpty)
            for ids in [
                phone.view.sections.flatMap(\.items).map(\.id), phone.view.controls.map(\.id),
            ] {
                XCTAssertEqual(Set(ids).count, ids.count, "\(screen): \(ids)")
            }
        }
    }

    @MainActor
    func testSavedGamesAreOneListWithASymbolForEachAction() async throws {
        let phone = try Phone()
        XCTAssertEqual(phone.view.sections.map(\.isBare), [true, false])
        for _ in 1...2 {
            try await phone.startTwoPlayerGame()
            try await phone.play(["E5"])
            try await phone.press("back")
        }
        try await phone.press("saved-games")
        XCTAssertEqual(phone.view.sections.map { $0.items.map(\.id) }, [["entry-2", "entry-1"]])
        guard case .entry(_, _, _, let actions) = phone.view.rows[0] else {
            return XCTFail("no entry")
        }
        XCTAssertEqual(actions.map(\.symbol), ["play", "square.and.arrow.up", "trash"])
        XCTAssertEqual(actions.map(\.isDestructive), [false, false, true])
    }
}
