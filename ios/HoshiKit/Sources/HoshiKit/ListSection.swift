import HoshiCore

/// A group of rows with identities that last from one view to the next, so that a list keeps its
/// focus and its place while rows come and go.
public struct ListSection: Identifiable, Equatable, Sendable {
    public struct Item: Identifiable, Equatable, Sendable {
        public let id: String
        public let row: Row
    }

    public let id: String
    public let heading: String?
    public private(set) var items: [Item]

    /// Tiles, and a picture that stands alone, need no card behind them.
    public var isBare: Bool {
        if items.contains(where: \.row.isTiles) { return true }
        guard items.count == 1, case .illustration = items[0].row else { return false }
        return true
    }

    /// Entries with actions, which the core gives a card each, are one list on iOS.
    public static func all(in groups: [RowGroup]) -> [ListSection] {
        var sections: [ListSection] = []
        for (number, group) in groups.enumerated() {
            let items = group.rows.enumerated().map { place, row in
                Item(id: row.widgetID ?? "\(number).\(place)", row: row)
            }
            let before = sections.last?.items.last?.row
            if group.heading == nil, before?.hasActions == true, items.first?.row.hasActions == true
            {
                sections[sections.count - 1].items += items
            } else {
                sections.append(ListSection(id: "\(number)", heading: group.heading, items: items))
            }
        }
        return sections
    }
}

extension Row {
    public var isTiles: Bool {
        if case .tiles = self { true } else { false }
    }

    fileprivate var widgetID: String? {
        switch self {
        case .button(let control), .entry(let control, _, _, _), .switch(let control, _): control.id
        case .choice(let id, _, _), .stepper(let id, _, _, _, _), .table(let id, _, _): id
        case .textField(let id, _, _, _, _, _, _): id
        case .paragraph, .illustration, .tiles: nil
        }
    }

    fileprivate var hasActions: Bool {
        guard case .entry(_, _, _, let actions) = self else { return false }
        return !actions.isEmpty
    }
}
