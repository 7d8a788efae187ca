import Foundation
import HoshiCore
import HoshiKit
import XCTest

/// Two models play through a real server on loopback.
final class OnlineTests: XCTestCase {
    private let server = Process()
    private let folder = FileManager.default.temporaryDirectory
        .appendingPathComponent(UUID().uuidString)

    private func startServer() throws -> String {
        let built = try XCTUnwrap(ProcessInfo.processInfo.environment["HOSHI_HOST_CORE"])
        let output = Pipe()
        server.executableURL = URL(fileURLWithPath: "\(built)/hoshi")
        server.arguments = ["serve", "--listen", "127.0.0.1:0", "--db", "\(folder.path)/db"]
        server.standardOutput = output
        try server.run()
        let line = String(decoding: output.fileHandleForReading.availableData, as: UTF8.self)
        return try String(XCTUnwrap(line.split(whereSeparator: \.isWhitespace).last))
    }

    override func tearDownWithError() throws {
        if server.isRunning { kill(server.processIdentifier, SIGKILL) }
        try FileManager.default.removeItem(at: folder)
    }

    @MainActor
    private func connectedPhone() async throws -> Phone {
        let (address, phone) = try (startServer(), Phone())
        try await phone.pressWhenReady("online", "server")
        phone.model.send(.edit(field: .server, text: address))
        try await phone.pressWhenReady("use-server")
        return phone
    }

    /// Returns a guest who plays White.
    @MainActor
    private func opponent(of black: Phone) async throws -> Phone {
        let white = try Phone()
        try await black.pressWhenReady("new-invite", "create", "share-link")
        guard case .text(let link) = black.shell.shared.last else { throw Mismatch("no link") }

        await white.open(try XCTUnwrap(URL(string: "hoshi" + link.dropFirst("http".count))))
        try await white.pressWhenReady("confirm", "be-guest")
        return white
    }

    @MainActor
    func testAWaitingGameBecomesOneNotification() async throws {
        let black = try await connectedPhone()
        try await black.pressWhenReady("register")
        black.model.send(.edit(field: .account, text: "First"))
        black.model.send(.edit(field: .password, text: "three stones"))
        try await black.pressWhenReady("sign-up", "notices")
        try await black.until { black.enabledControl("notices")?.selected == true }
        XCTAssertTrue(black.shell.checksForNotices)
        let white = try await opponent(of: black)
        try await black.until { black.offers("pass") }
        try await black.play(["E5"])
        black.model.apply(.open(screen: .home))
        black.model.enterBackground()
        try await white.until { white.offers("pass") }
        try await white.play(["A1"])
        try await white.until { (try? white.board.position.moves) == 2 }

        let folders = Folders(container: black.container)
        let first = await checkForNotices(in: folders, locale: "en")
        let second = await checkForNotices(in: folders, locale: "en")
        XCTAssertEqual(first?.notifications.map { [$0.title, $0.text] }, [["Your turn", "Guest"]])
        XCTAssertEqual(second?.notifications, [])
        XCTAssertEqual(second?.goesOn, true)
        black.model.enterForeground()
        await black.open(try XCTUnwrap(first?.notifications.first.flatMap { URL(string: $0.link) }))
        try await black.until { black.offers("pass") }
    }

    @MainActor
    func testAGameIsPlayedFromAnInviteToItsCount() async throws {
        let black = try await connectedPhone()
        try await black.pressWhenReady("be-guest")
        let white = try await opponent(of: black)
        for (phone, move) in [(black, "E5"), (white, "A1"), (black, "pass"), (white, "pass")] {
            try await phone.until { phone.offers("pass") }
            try await phone.play([move])
        }
        for phone in [black, white] { try await phone.pressWhenReady("accept") }
        for phone in [black, white] { try await phone.until { phone.offers("rematch") } }
        XCTAssertEqual(try black.board.position.moves, 4)
        XCTAssertEqual(try XCTUnwrap(black.board.position.result), try white.board.position.result)
    }
}

extension Phone {
    fileprivate func offers(_ id: String) -> Bool {
        enabledControl(id) != nil
    }

    fileprivate func until(_ holds: () -> Bool) async throws {
        let deadline = Date(timeIntervalSinceNow: 60)
        while !holds() {
            guard Date() < deadline else { throw Mismatch("still waiting on \(view.screen)") }
            try await Task.sleep(nanoseconds: 10_000_000)
        }
    }

    fileprivate func pressWhenReady(_ ids: String...) async throws {
        for id in ids {
            await settle()
            try await until { offers(id) }
            try await press(id)
        }
    }
}
