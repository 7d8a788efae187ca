import HoshiCore
import HoshiKit
import SwiftUI

struct SwitchRow: View {
    let control: Control
    let detail: String
    let palette: Palette
    let model: AppModel
    /// The system's switch flips by itself, so one whose press was dropped is made anew.
    @State private var droppedPresses = 0

    var body: some View {
        Toggle(isOn: isOn) {
            VStack(alignment: .leading, spacing: 2) {
                Text(control.label)
                Text(detail).font(.footnote).foregroundStyle(Color(argb: palette.muted))
            }
        }
        .id(droppedPresses)
        .disabled(!control.enabled)
        .accessibilityIdentifier(control.id)
    }

    private var isOn: Binding<Bool> {
        Binding(
            get: { control.selected },
            set: { _ in if !model.press(control) { droppedPresses += 1 } })
    }
}
