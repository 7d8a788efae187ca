import HoshiCore
import HoshiKit
import SwiftUI

/// A button that fills the space it is given, in the font that is set around it.
struct ControlButton: View {
    let control: Control
    /// Shown in place of the label.
    var symbol: String?
    let palette: Palette
    let model: AppModel

    var body: some View {
        Button {
            model.press(control)
        } label: {
            face.padding(8).frame(maxWidth: .infinity, maxHeight: .infinity)
        }
        .buttonStyle(ControlLook(style: control.style, palette: palette))
        .opacity(control.enabled ? 1 : 0.4)
        .disabled(!control.enabled)
        .accessibilityLabel(control.label)
        .accessibilityIdentifier(control.id)
    }

    @ViewBuilder
    private var face: some View {
        if let symbol {
            Image(systemName: symbol).font(.system(size: 21, weight: .medium))
        } else {
            Text(control.label).multilineTextAlignment(.center)
        }
    }
}
