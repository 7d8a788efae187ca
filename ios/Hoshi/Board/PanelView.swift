import HoshiCore
import HoshiKit
import SwiftUI
import UIKit

/// A player's panel. On a game clock it is a button.
struct PanelView: View {
    let player: PlayerPanel
    let model: AppModel

    var body: some View {
        if let control = player.control {
            spoken(face.overlay(TouchDown { if control.enabled { model.press(control) } }))
                .accessibilityAddTraits(.isButton)
                .accessibilityAction(.default) { model.press(control) }
                .accessibilityIdentifier(control.id)
                .disabled(!control.enabled)
        } else {
            spoken(face)
        }
    }

    private var face: some View {
        ShapesView(shapes: player.shapes, frame: player.frame)
            .rotationEffect(.degrees(player.upsideDown ? 180 : 0))
    }

    private func spoken(_ content: some View) -> some View {
        content.accessibilityElement(children: .ignore).accessibilityLabel(player.description)
    }
}

/// Acts as a finger goes down, even while another rests elsewhere. A `Button` waits for it to lift.
private struct TouchDown: UIViewRepresentable {
    let action: @MainActor () -> Void

    func makeUIView(context: Context) -> TouchDownView {
        TouchDownView(frame: .zero)
    }

    func updateUIView(_ uiView: TouchDownView, context: Context) {
        uiView.action = action
    }
}

private final class TouchDownView: UIView {
    var action: (@MainActor () -> Void)?

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesBegan(touches, with: event)
        action?()
    }
}
