import HoshiCore
import UIKit

@MainActor
final class Haptics {
    private let selection = UISelectionFeedbackGenerator()
    private let impact = UIImpactFeedbackGenerator(style: .rigid)
    private let notice = UINotificationFeedbackGenerator()

    func play(_ cue: HapticCue) {
        switch cue {
        case .tick:
            selection.selectionChanged()
            // A stone usually follows.
            impact.prepare()
        case .stone:
            impact.impactOccurred()
        case .refusal:
            notice.notificationOccurred(.warning)
        }
    }
}
