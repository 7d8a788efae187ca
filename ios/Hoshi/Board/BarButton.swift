import HoshiCore
import HoshiKit
import SwiftUI

/// A button above the board, drawn as a navigation bar would draw it.
struct BarButton: View {
    let control: Control
    let palette: Palette
    let model: AppModel

    var body: some View {
        Button {
            model.press(control)
        } label: {
            face.frame(maxWidth: .infinity, maxHeight: .infinity).contentShape(Rectangle())
        }
        .foregroundStyle(Color(argb: palette.accent))
        .disabled(!control.enabled)
        .accessibilityLabel(control.label)
        .accessibilityIdentifier(control.id)
    }

    @ViewBuilder
    private var face: some View {
        if let symbol = control.symbol {
            // The frame does not grow with the text, so neither does the symbol.
            Image(systemName: symbol).font(.system(size: 21, weight: .medium))
        } else {
            Text(control.label).lineLimit(1).minimumScaleFactor(0.6)
        }
    }
}
