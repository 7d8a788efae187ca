import Foundation
import HoshiCore
import XCTest

@testable import HoshiKit

struct Mismatch: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}

/// The real model on the real core, with a user and a shell that only takes notes. It knows
/// nothing but what the model has told the shell.
@MainActor
final class Phone {
    let container = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    private(set) var model: AppModel!
    private(set) var shell = RecordingShell()
    private(set) var viewport = Viewport(
        width: 393, height: 852, insets: Margins(left: 0, top: 59, right: 0, bottom: 34),
        density: 1, pixelRatio: 3, fontScale: 1)
    private var pointers = Pointers<String>()

    static let exact = LaunchOptions(
        locale: "en", seed: 1, threads: 1, playouts: 100, paceMillis: 0)

    /// The time that a person leaves between two presses that are both meant.
    private static let pace: Int32 = 400

    private let resources: URL?

    init(resources: URL? = nil) throws {
        self.resources = resources
        try launch()
    }

    deinit {
        try? FileManager.default.removeItem(at: container)
    }

    func relaunch() throws {
        model.enterBackground()
        try launch()
    }

    func reinstall() throws {
        model = nil
        try FileManager.default.removeItem(at: Folders(container: container).games)
        try launch()
    }

    /// Any app that is running dies with no warning.
    func launch() throws {
        model = nil
        let (clipboard, shared) = (shell.clipboard, shell.shared)
        shell = RecordingShell()
        (shell.clipboard, shell.shared) = (clipboard, shared)
        let folders = Folders(container: container, resources: resources)
        model = try AppModel(folders: folders, launch: Self.exact)
        model.shell = shell
        // From here on, the core's stopwatch moves only when a test says so.
        model.send(.elapse(millis: 0))
        model.allowMotion(true)
        model.resize(to: viewport)
    }

    func rotate() {
        let upright = viewport.width > viewport.height
        let insets =
            upright
            ? Margins(left: 0, top: 59, right: 0, bottom: 34)
            : Margins(left: 59, top: 0, right: 59, bottom: 21)
        viewport = Viewport(
            width: viewport.height, height: viewport.width, insets: insets,
            density: 1, pixelRatio: 3, fontScale: 1)
        model.resize(to: viewport)
    }

    /// Waits for the events, and then lets the main queue deliver their views.
    func settle(computerToo: Bool = false) async {
        model.files.sync {}
        if computerToo { model.core.waitUntilIdle() } else { model.core.waitForEvents() }
        await withCheckedContinuation { turn in DispatchQueue.main.async { turn.resume() } }
    }

    // MARK: What the user sees

    var view: AppView { shell.trails.last!.top }
    var path: [Screen] { shell.trails.last!.path }

    var board: BoardScreen {
        get throws {
            guard case .board(let board) = view.content else {
                throw Mismatch("\(view.screen) has no board")
            }
            return board
        }
    }

    var sharedFile: URL {
        get throws {
            guard case .file(let file) = shell.shared.last else {
                throw Mismatch("no file was shared")
            }
            return file
        }
    }

    func spot(_ name: String) throws -> Spot {
        let board = try board
        let point = try Vertex(name, rows: board.position.stones.count)
        return Spot(
            x: board.origin.x + Float(point.x) * board.spacing,
            y: board.origin.y + Float(point.y) * board.spacing)
    }

    // MARK: What the user does

    func press(_ ids: String...) async throws {
        for id in ids {
            try touch(control: id)
            await elapse(Self.pace)
        }
    }

    /// The second tap lands on whatever control then has the id.
    func pressTwice(_ id: String) async throws {
        try touch(control: id)
        await elapse(Self.pace / 2)
        if enabledControl(id) != nil { try touch(control: id) }
        await elapse(Self.pace)
    }

    func elapse(_ millis: Int32) async {
        model.send(.elapse(millis: millis))
        await settle()
    }

    func enabledControl(_ id: String) -> Control? {
        (shell.dialog?.controls ?? view.controls).first { $0.id == id && $0.enabled }
    }

    func touch(control id: String) throws {
        guard let control = enabledControl(id) else {
            throw Mismatch("\(view.screen) has no enabled control \(id)")
        }
        if shell.dialog != nil {
            shell.dialog = nil
            model.answer(with: control)
        } else {
            model.press(control)
        }
    }

    func startTwoPlayerGame() async throws {
        try await press("new-game", "players-friend", "start")
    }

    func touch(
        _ action: PointerAction, _ finger: String, at spot: Spot, kind: PointerKind = .finger
    ) {
        pointers.event(action, of: finger, kind: kind, at: spot).map(model.send)
    }

    func stroke(from start: String, to end: String, kind: PointerKind = .finger) async throws {
        touch(.down, "index", at: try spot(start), kind: kind)
        touch(.move, "index", at: try spot(end), kind: kind)
        touch(.up, "index", at: try spot(end), kind: kind)
        await settle()
    }

    func play(_ moves: [String]) async throws {
        for move in moves {
            if move == "pass" {
                try await press("pass")
            } else {
                try await stroke(from: move, to: move)
                try await stroke(from: move, to: move)
            }
        }
    }

    @discardableResult
    func write(_ content: Data, to path: String) throws -> URL {
        let file = container.appendingPathComponent(path)
        try FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try content.write(to: file)
        return file
    }

    func open(_ files: URL...) async {
        model.receive(files) { file, read in try read(file) }
        await settle()
    }
}
