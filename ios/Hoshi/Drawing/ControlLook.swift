import HoshiCore
import SwiftUI

/// The face of a button or a tile.
struct ControlLook: ButtonStyle {
    let style: ControlStyle
    let palette: Palette

    func makeBody(configuration: Configuration) -> some View {
        let outline = RoundedRectangle(cornerRadius: 14, style: .continuous)
        configuration.label
            .foregroundStyle(Color(argb: colors.ink))
            .background(outline.fill(Color(argb: colors.ground)))
            .overlay(outline.strokeBorder(Color(argb: colors.edge), lineWidth: 1))
            .contentShape(outline)
            .opacity(configuration.isPressed ? 0.6 : 1)
            .hoverEffect()
    }

    private var colors: (ink: UInt32, ground: UInt32, edge: UInt32) {
        switch style {
        case .plain: (palette.text, palette.surface, palette.outline)
        case .primary: (palette.onAccent, palette.accent, palette.accent)
        case .danger: (palette.danger, palette.surface, palette.outline)
        case .quiet: (palette.accent, 0, 0)
        }
    }
}
