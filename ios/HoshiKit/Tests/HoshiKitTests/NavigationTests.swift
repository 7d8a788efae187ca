import Foundation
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
    func testEveryScreenReachesTheStackWithDistinctRowsAndControls() async throws {
        let phone = try Phone()
        try await phone.startTwoPlayerGame()
        try await phone.play(["E5", "pass", "pass"])
        await phone.settle(computerToo: true)
        XCTAssertTrue(Screen.all.contains(.questions))
        phone.model.apply(.online(action: .useServer(address: "127.0.0.1:1")))
        // These have nothing to show until a server has answered.
        let served: [Screen] = [
            .newInvite, .invitation, .newPassword, .account, .deleteAccount, .playedGames, .archive,
            .onlineGame, .report, .challenges,
        ]
        let file = NamedFile(name: "a.sgf", bytes: Data("(;B[ee])".utf8), failure: nil)
        let ways: [Screen: Event] = [
            .replay: .replay(id: 1),
            .lesson: .coach(action: .openLesson(name: "ko")),
            .problem: .coach(action: .openProblems(shelf: "grade-0")),
            .review: .coach(action: .review(id: 1)),
            .reviewReport: .coach(action: .showReport),
            .mistake: .coach(action: .showMistake(number: 2)),
            .variation: .coach(action: .tryAgain),
            .clock: .start,
            .import: .openFiles(files: [file, file]),
            .studyMenu: .study(action: .showPage(screen: .studyMenu)),
            .gameDetails: .study(action: .showPage(screen: .gameDetails)),
            .comment: .study(action: .showPage(screen: .comment)),
        ]
        for screen in Screen.all where !served.contains(screen) {
            if screen == .studyMenu { phone.model.apply(.replay(id: 1)) }
            if screen == .reviewReport {
                phone.model.apply(.coach(action: .review(id: 1)))
                await phone.settle(computerToo: true)
            }
            phone.model.apply(ways[screen] ?? .open(screen: screen))
            if screen == .review { await phone.settle(computerToo: true) }
            XCTAssertEqual(phone.path.last ?? .home, screen)
            XCTAssertFalse(phone.view.controls.isEmpty)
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
        XCTAssertEqual(phone.view.sections.map(\.isBare), [true, false, true])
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

extension Screen {
    /// Counted through the bindings, so that a screen that the core gains is among them.
    fileprivate static let all: [Screen] = (1...UInt8.max).compactMap { number in
        var encoded = (data: Data([0, 0, 0, number]), offset: 0)
        return try? FfiConverterTypeScreen.read(from: &encoded)
    }
}
