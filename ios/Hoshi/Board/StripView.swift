import HoshiCore
import HoshiKit
import SwiftUI

/// Controls that the core draws, under buttons that show only a press.
struct StripView: View {
    let strip: Strip
    let model: AppModel

    var body: some View {
        ZStack {
            ShapesView(shapes: strip.shapes, frame: strip.frame).accessibilityHidden(true)
            ForEach(strip.buttons, id: \.control.id) { placed in
                button(placed.control).placed(in: placed.frame)
            }
        }
        .clipped()
        .contentShape(Rectangle())
        .accessibilityElement(children: .contain)
        .accessibilityLabel(strip.description)
    }

    private func button(_ control: Control) -> some View {
        Button {
            model.press(control)
        } label: {
            Color.clear
        }
        .buttonStyle(ClearLook())
        .disabled(!control.enabled)
        .help(control.label)
        .accessibilityLabel(control.label)
        .accessibilityAddTraits(control.selected ? .isSelected : [])
        .accessibilityIdentifier(control.id)
    }
}

private struct ClearLook: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        let outline = RoundedRectangle(cornerRadius: 12, style: .continuous)
        configuration.label
            .background(outline.fill(Color.gray).opacity(configuration.isPressed ? 0.3 : 0))
            .contentShape(Rectangle())
            .hoverEffect()
    }
}
