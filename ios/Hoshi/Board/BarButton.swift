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
            model.send(control.event)
        } label: {
            face
                .padding(.horizontal, 8)
                .frame(
                    maxWidth: .infinity, maxHeight: .infinity,
                    alignment: control.event == .back ? .leading : .trailing
                )
                .contentShape(Rectangle())
        }
        .foregroundStyle(Color(argb: palette.accent))
        .disabled(!control.enabled)
        .accessibilityLabel(control.label)
        .accessibilityIdentifier(control.id)
    }

    @ViewBuilder
    private var face: some View {
        if let symbol = control.symbol {
            Image(systemName: symbol).imageScale(.large)
        } else {
            Text(control.label).lineLimit(1).minimumScaleFactor(0.6)
        }
    }
}
