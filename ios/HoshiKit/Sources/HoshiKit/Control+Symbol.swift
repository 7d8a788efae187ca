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
        case .replay: "play"
        case .share: "square.and.arrow.up"
        case .askDelete: "trash"
        default: nil
        }
    }

    /// iOS shows these in red, even where a question comes first.
    public var isDestructive: Bool {
        if case .askDelete = event { return true }
        return style == .danger
    }
}
