import Foundation
import HoshiCore
import HoshiKit
import XCTest

final class RecordTests: XCTestCase {
    private let record = Data("(;SZ[9];B[ee])".utf8)

    @MainActor
    func testTheSystemsCopyIsDeletedAndTheUsersFileIsNot() async throws {
        let phone = try Phone()
        for (path, stays) in [("Documents/Inbox/a.sgf", false), ("Elsewhere/Inbox/a.sgf", true)] {
            let file = try phone.write(record, to: path)
            await phone.open(file)
            XCTAssertEqual(try phone.board.scrubber?.max, 1)
            XCTAssertEqual(FileManager.default.fileExists(atPath: file.path), stays)
            try await phone.press("back")
        }
    }

    @MainActor
    func testAFileThatIsMissingEmptyHugeOrAFolderIsRefused() async throws {
        let phone = try Phone()
        let huge = try phone.write(record, to: "huge.sgf")
        let handle = try FileHandle(forWritingTo: huge)
        try handle.truncate(atOffset: 1 << 36)
        try handle.close()
        let missing = phone.container.appendingPathComponent("missing.sgf")
        for file in [missing, try phone.write(Data(), to: "empty.sgf"), huge, phone.container] {
            await phone.open(file)
            XCTAssertEqual(phone.shell.dialog?.title, "The file cannot be opened", file.path)
            XCTAssertEqual(phone.shell.dialog?.text.hasSuffix(".."), false)
            try await phone.press("ok")
            XCTAssertEqual(phone.view.screen, .home)
        }
    }

    @MainActor
    func testSeveralFilesComeAtOnceAndEachFailureIsNamed() async throws {
        let phone = try Phone()
        let missing = phone.container.appendingPathComponent("away.sgf")
        await phone.open(missing, try phone.write(record, to: "game.sgf"))
        for words in ["1 game was added", "away.sgf"] {
            XCTAssertTrue(phone.view.text.contains(words), phone.view.text)
        }
    }

    @MainActor
    func testAPictureThatCannotBeWrittenIsToldOf() async throws {
        let phone = try Phone()
        await phone.open(try phone.write(record, to: "game.sgf"))
        try phone.write(Data(), to: "tmp")
        try await phone.press("menu", "share-diagram")
        XCTAssertEqual(phone.shell.dialog?.kind, .failure)
        XCTAssertEqual(phone.shell.shared, [])
    }

    @MainActor
    func testThePickerOpensOnce() async throws {
        let phone = try Phone()
        try await phone.press("saved-games", "open-record")
        phone.rotate()
        XCTAssertEqual(phone.shell.pickers, 1)
    }

    @MainActor
    func testAGameIsSharedAsAFileOrFailingThatAsText() async throws {
        let phone = try Phone()
        await phone.open(try phone.write(record, to: "game.sgf"))
        let obstacle = try phone.write(Data(), to: "tmp")
        try await phone.press("share")
        try FileManager.default.removeItem(at: obstacle)
        try await phone.press("share")
        guard case .text(let text) = phone.shell.shared.first,
            case .file(let file) = phone.shell.shared.last
        else { return XCTFail("\(phone.shell.shared)") }
        XCTAssertTrue(text.contains(";B[ee]"))
        XCTAssertEqual(file.pathExtension, "sgf")
        XCTAssertEqual(try String(contentsOf: file, encoding: .utf8), text)
    }
}
