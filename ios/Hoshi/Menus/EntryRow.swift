import HoshiCore
import HoshiKit
import SwiftUI

/// A line that leads somewhere. Its other actions come with a swipe or a long press.
struct EntryRow: View {
    let control: Control
    let detail: String?
    let picture: Picture?
    let actions: [Control]
    let palette: Palette
    let model: AppModel

    var body: some View {
        if actions.isEmpty {
            link
        } else {
            link
                .swipeActions(edge: .trailing, allowsFullSwipe: false) {
                    // With the destructive role, the row would go before the question is answered.
                    ForEach(Array(actions.reversed()), id: \.id) { action in
                        button(action, role: nil).tint(
                            action.isDestructive ? Color.red : Color.gray)
                    }
                }
                .contextMenu {
                    ForEach(actions, id: \.id) { action in
                        button(action, role: action.isDestructive ? .destructive : nil)
                    }
                }
        }
    }

    private var link: some View {
        Button {
            model.press(control)
        } label: {
            HStack(spacing: 12) {
                emblem.accessibilityHidden(true)
                words
                Spacer(minLength: 0)
                Image(systemName: control.isToggle ? ring : "chevron.forward")
                    .font(control.isToggle ? .title2 : .footnote)
                    .foregroundStyle(Color(argb: control.selected ? palette.accent : palette.muted))
                    .accessibilityHidden(true)
            }
        }
        .disabled(!control.enabled)
        .accessibilityAddTraits(control.selected ? .isSelected : [])
        .accessibilityIdentifier(control.id)
    }

    private var ring: String { control.selected ? "checkmark.circle.fill" : "circle" }

    @ViewBuilder
    private var emblem: some View {
        if let picture {
            ShapesView(shapes: picture.shapes, frame: picture.frame)
        } else if let symbol = control.symbol {
            Image(systemName: symbol).foregroundStyle(Color(argb: palette.accent)).frame(
                minWidth: 28)
        }
    }

    private var words: some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(control.label).foregroundStyle(Color(argb: palette.text))
            if let detail {
                Text(detail).font(.footnote).foregroundStyle(Color(argb: palette.muted))
            }
        }
    }

    private func button(_ action: Control, role: ButtonRole?) -> some View {
        Button(role: role) {
            model.press(action)
        } label: {
            Label(action.label, systemImage: action.symbol ?? "ellipsis")
        }
        .disabled(!action.enabled)
        .accessibilityIdentifier(action.id)
    }
}
