import Foundation
import HoshiCore
import HoshiKit

/// The steps and facts that docs/app.md defines.
extension Phone {
    private struct Scenario: Decodable {
        let steps: [[String: JSON]]
    }

    private static let keys: [String: KeyPress] = [
        "ArrowLeft": .left, "ArrowRight": .right, "ArrowUp": .up, "ArrowDown": .down,
        "Enter": .enter, "p": .pass,
    ]

    func replay(_ scenario: Data) async throws {
        let steps = try JSONDecoder().decode(Scenario.self, from: scenario).steps
        for (number, step) in steps.enumerated() {
            do {
                for (verb, value) in step { try await perform(verb, value) }
            } catch {
                throw Mismatch("step \(number + 1): \(error)")
            }
            await settle()
        }
    }

    private func perform(_ verb: String, _ value: JSON) async throws {
        let words = value.texts
        switch (verb, value) {
        case ("do", .text(let action)): try await act(action)
        case ("press", .text(let id)): try await press(id)
        case ("double", .text(let id)): try await pressTwice(id)
        case ("elapse", .number(let seconds)): await elapse(Int32((seconds * 1000).rounded()))
        case ("tap", .text(let point)): try await stroke(from: point, to: point)
        case ("click", .text(let point)): try await stroke(from: point, to: point, kind: .mouse)
        case ("drag", _): try await stroke(from: words[0], to: words[1])
        case ("play", _): try await play(words)
        case ("key", .text(let name)):
            guard let key = Self.keys[name] else { throw Mismatch("unknown key \(name)") }
            model.send(.key(key: key))
        case ("type", _): try type(words[1], into: words[0])
        case ("seek", .number(let moves)): model.apply(.seek(moves: Int32(moves)))
        case ("open", .text(let record)):
            await open(try write(Data(record.utf8), to: "Documents/Inbox/game.sgf"))
        case ("files", _):
            let folder = repository.appendingPathComponent("tests/scenarios/files")
            model.open(all: words.map { folder.appendingPathComponent($0) }) { try $1($0) }
        case ("expect", .object(let facts)):
            for (fact, expected) in facts { try expect(fact, expected) }
        default: throw Mismatch("unknown step \(verb)")
        }
    }

    private func type(_ text: String, into wanted: String) throws {
        for case .textField(wanted, _, _, _, _, let field, _) in view.rows {
            return model.edit(field, to: text)
        }
        throw Mismatch("there is no field \(wanted)")
    }

    private func act(_ action: String) async throws {
        switch action {
        case "wait": await settle(computerToo: true)
        case "background": model.enterBackground()
        case "foreground": model.enterForeground()
        case "rotate": rotate()
        case "relaunch": try relaunch()
        case "kill": try launch()
        case "reinstall": try reinstall()
        case "open-shared": await open(try sharedFile)
        case "back":
            // A menu has the system's back button, and a board has the core's.
            if case .menu = view.content, shell.dialog == nil {
                model.navigate(to: path.dropLast())
            } else {
                model.send(.back)
            }
        case "pass-to-the-end":
            while try board.position.phase == .playing {
                try await press("pass")
                await settle(computerToo: true)
            }
        default: throw Mismatch("unknown action \(action)")
        }
    }

    private func expect(_ fact: String, _ expected: JSON) throws {
        let found = try fact == "stones" ? stones(at: expected) : look(up: fact)
        let isPart = ["shows", "shared", "shared_name"].contains(fact)
        if isPart, found.texts[0].contains(expected.texts[0]) { return }
        guard found == expected else { throw Mismatch("\(fact) is \(found), not \(expected)") }
    }

    private func stones(at points: JSON) throws -> JSON {
        guard case .object(var stones) = points else { throw Mismatch("\(points) names no points") }
        let rows = try board.position.stones.map(Array.init)
        for name in stones.keys {
            let point = try Vertex(name, rows: rows.count)
            stones[name] = .text(String(rows[Int(point.y)][Int(point.x)]))
        }
        return .object(stones)
    }

    private func look(up fact: String) throws -> JSON {
        switch fact {
        case "shows": return .text(view.text)
        case "shared":
            return .text(String(decoding: try Data(contentsOf: sharedFile), as: UTF8.self))
        case "shared_name": return .text(try sharedFile.lastPathComponent)
        case "sounds": return JSON(shell.sounds.count)
        case "screen": return JSON(nameOf: path.last ?? .home)
        case "prompt": return JSON(nameOf: shell.dialog?.kind)
        case "dark": return .flag(view.palette.dark)
        case "awake": return .flag(view.keepsAwake)
        case "wins":
            return .object(view.wins.reduce(into: [:]) { $0[$1.name] = JSON($1.wins) })
        default: return try look(up: fact, on: board)
        }
    }

    private func look(up fact: String, on board: BoardScreen) throws -> JSON {
        let position = board.position
        func name(_ point: Vertex?) -> JSON {
            point.map { .text($0.name(rows: position.stones.count)) } ?? .null
        }
        switch fact {
        case "phase": return JSON(nameOf: position.phase)
        case "to_move": return JSON(nameOf: position.toMove)
        case "refusal": return JSON(nameOf: position.refusal)
        case "moves": return JSON(position.moves)
        case "ghost": return name(position.ghost)
        case "cursor": return name(position.cursor)
        case "ko": return name(position.ko)
        case "last_move": return name(position.lastMove)
        case "dead": return .list(position.dead.map(name))
        case "result": return position.result.map(JSON.text) ?? .null
        case "clock":
            guard let clock = position.clock else { return .null }
            let seconds = [clock.black, clock.white].map { JSON.number($0.rounded(.up)) }
            let paused = JSON.flag(clock.paused)
            return .object(["black": seconds[0], "white": seconds[1], "paused": paused])
        case "captures":
            let counts = board.players.map { JSON($0.captures) }
            return .object(["black": counts[0], "white": counts[1]])
        default: throw Mismatch("unknown fact \(fact)")
        }
    }
}
