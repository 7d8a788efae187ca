import HoshiCore

extension Control {
    /// The SF Symbol by which iOS knows this action, if there is one.
    public var symbol: String? {
        switch event {
        case .back: "chevron.backward"
        case .open(.savedGames): "tray.full"
        case .open(.online): "globe"
        case .open(.statistics): "chart.bar"
        case .open(.help): "questionmark.circle"
        case .open(.settings): "gearshape"
        case .open(.learn): "book"
        case .open(.problems): "puzzlepiece"
        case .coach(.hint): "lightbulb"
        case .coach(.estimate): "square.lefthalf.filled"
        case .coach(.review): "chart.xyaxis.line"
        case .replay: "play"
        case .share, .coach(.shareReview): "square.and.arrow.up"
        case .askDelete, .coach(.askDeleteSet): "trash"
        default: nil
        }
    }

    /// iOS shows these in red, even where a question comes first.
    public var isDestructive: Bool {
        switch event {
        case .askDelete, .coach(.askDeleteSet): true
        default: style == .danger
        }
    }
}
