import Foundation
import HoshiCore
import HoshiKit

let repository = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../../..")
    .standardized

extension AppView {
    var sections: [ListSection] {
        switch content {
        case .menu(let page): ListSection.all(in: page.groups)
        case .board(let board): ListSection.all(in: board.details?.groups ?? [])
        }
    }

    var rows: [Row] { sections.flatMap(\.items).map(\.row) }

    var controls: [Control] {
        let fixed =
            switch content {
            case .menu(let page): page.footer + [back].compactMap { $0 }
            case .board(let board):
                (board.controls + board.toolbar + board.strips.flatMap(\.controls)).map(\.control)
                    + board.players.compactMap(\.control)
            }
        return rows.flatMap(\.controls) + fixed
    }

    /// All the words on the screen.
    var text: String {
        var words = [title] + controls.map(\.label) + sections.compactMap(\.heading)
        words += rows.flatMap(\.words)
        if let prompt { words += [prompt.title, prompt.text] }
        if case .board(let board) = content {
            words += [board.status.text] + board.players.map(\.description)
            words += board.strips.map(\.description)
        }
        return words.joined(separator: "\n")
    }
}

extension Row {
    fileprivate var controls: [Control] {
        switch self {
        case .button(let control), .switch(let control, _): [control]
        case .entry(let control, _, _, let actions): [control] + actions
        case .choice(_, _, let options): options
        case .stepper(_, _, _, let decrease, let increase): [decrease, increase]
        case .tiles(let tiles): tiles.map(\.control)
        default: []
        }
    }

    fileprivate var words: [String] {
        switch self {
        case .paragraph(let text), .stepper(_, _, let text, _, _): [text]
        case .entry(_, let detail?, _, _): [detail]
        case .tiles(let tiles): tiles.compactMap(\.detail)
        case .table(_, _, let lines): lines.map { $0.cells.joined(separator: " ") }
        default: []
        }
    }
}

extension Vertex {
    private static let columns = Array("ABCDEFGHJKLMNOPQRSTUVWXYZ")

    init(_ name: String, rows: Int) throws {
        guard let column = name.first.flatMap(Self.columns.firstIndex),
            let row = Int(name.dropFirst())
        else { throw Mismatch("\(name) is no point") }
        self.init(x: Int32(column), y: Int32(rows - row))
    }

    func name(rows: Int) -> String {
        "\(Self.columns[Int(x)])\(rows - Int(y))"
    }
}
