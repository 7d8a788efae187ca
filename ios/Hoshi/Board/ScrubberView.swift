import HoshiCore
import HoshiKit
import SwiftUI

/// The replay's slider. VoiceOver moves it by one move, not by a tenth of the game.
struct ScrubberView: View {
    let scrubber: Scrubber
    let spokenValue: String
    let model: AppModel

    var body: some View {
        Slider(value: moves, in: 0...Double(max(scrubber.max, 1)))
            .padding(.horizontal, 8)
            .disabled(scrubber.max == 0)
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(scrubber.label)
            .accessibilityValue(spokenValue)
            .accessibilityAdjustableAction { direction in
                model.send(.seek(moves: scrubber.value + (direction == .increment ? 1 : -1)))
            }
    }

    private var moves: Binding<Double> {
        Binding(
            get: { Double(scrubber.value) },
            set: { model.apply(.seek(moves: Int32($0.rounded()))) })
    }
}
