import HoshiCore
import UIKit

@MainActor
struct KeyBinding {
    let input: String
    let key: HoshiCore.KeyPress

    /// Holding an arrow moves on. Holding P must not pass for both players.
    var repeats: Bool { [.left, .right, .up, .down].contains(key) }

    /// A menu leaves all but Escape to its text fields and to the system's own navigation.
    static func all(on view: AppView) -> [KeyBinding] {
        let escape = KeyBinding(input: UIKeyCommand.inputEscape, key: .escape)
        guard case .board = view.content else { return [escape] }
        return [
            KeyBinding(input: UIKeyCommand.inputLeftArrow, key: .left),
            KeyBinding(input: UIKeyCommand.inputRightArrow, key: .right),
            KeyBinding(input: UIKeyCommand.inputUpArrow, key: .up),
            KeyBinding(input: UIKeyCommand.inputDownArrow, key: .down),
            KeyBinding(input: "\r", key: .enter),
            KeyBinding(input: "p", key: .pass),
            escape,
        ]
    }
}
