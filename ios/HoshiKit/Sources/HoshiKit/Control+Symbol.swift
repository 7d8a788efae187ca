import HoshiCore

extension Control {
    /// The SF Symbol by which iOS knows this action, if there is one.
    public var symbol: String? {
        switch icon {
        case .back: "chevron.backward"
        case .delete: "trash"
        case .estimate: "square.lefthalf.filled"
        case .help: "questionmark.circle"
        case .hint: "lightbulb"
        case .learn: "book"
        case .less: "minus"
        case .more: "plus"
        case .online: "globe"
        case .problems: "puzzlepiece"
        case .replay: "play"
        case .review: "chart.xyaxis.line"
        case .savedGames: "tray.full"
        case .settings: "gearshape"
        case .share: "square.and.arrow.up"
        case .statistics: "chart.bar"
        case .clock: "timer"
        case .pause: "pause"
        case .play: "play"
        case .reset: "arrow.counterclockwise"
        case .redo: "arrow.uturn.forward"
        case .computer: "cpu"
        case .speech: "bubble.left"
        case .people: "person.2"
        case .previous: "chevron.left"
        case .next: "chevron.right"
        case .menu: "ellipsis"
        case nil: nil
        }
    }

    /// iOS shows these in red, even where a question comes first.
    public var isDestructive: Bool {
        icon == .delete || style == .danger
    }
}
