import HoshiCore
import HoshiKit
import SwiftUI

/// A button that fills the space it is given, in the font that is set around it.
struct ControlButton: View {
    let control: Control
    let palette: Palette
    let model: AppModel

    var body: some View {
        Button {
            model.press(control)
        } label: {
            Text(control.label)
                .multilineTextAlignment(.center)
                .padding(8)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
        }
        .buttonStyle(ControlLook(style: control.style, palette: palette))
        .opacity(control.enabled ? 1 : 0.4)
        .disabled(!control.enabled)
        .accessibilityIdentifier(control.id)
    }
}
