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
            model.send(control.event)
        } label: {
            Text(control.label)
                .multilineTextAlignment(.center)
                .padding(8)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
        }
        .buttonStyle(look)
        .opacity(control.enabled ? 1 : 0.4)
        .disabled(!control.enabled)
        .accessibilityIdentifier(control.id)
    }

    private var look: Look {
        switch control.style {
        case .plain: Look(ink: palette.text, ground: palette.surface, edge: palette.outline)
        case .primary: Look(ink: palette.onAccent, ground: palette.accent, edge: palette.accent)
        case .danger: Look(ink: palette.danger, ground: palette.surface, edge: palette.outline)
        case .quiet: Look(ink: palette.accent, ground: 0, edge: 0)
        }
    }
}

private struct Look: ButtonStyle {
    let ink: UInt32
    let ground: UInt32
    let edge: UInt32

    func makeBody(configuration: Configuration) -> some View {
        let outline = RoundedRectangle(cornerRadius: 14, style: .continuous)
        configuration.label
            .foregroundStyle(Color(argb: ink))
            .background(outline.fill(Color(argb: ground)))
            .overlay(outline.strokeBorder(Color(argb: edge), lineWidth: 1))
            .contentShape(outline)
            .opacity(configuration.isPressed ? 0.6 : 1)
            .hoverEffect()
    }
}
