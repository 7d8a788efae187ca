import HoshiCore
import HoshiKit
import SwiftUI

/// Segments where the options fit side by side, and otherwise a menu.
struct ChoiceRow: View {
    let id: String
    let label: String
    let options: [Control]
    let model: AppModel
    @SwiftUI.Environment(\.dynamicTypeSize) private var typeSize
    /// The system's picker moves by itself, so one whose press was dropped is made anew.
    @State private var droppedPresses = 0

    var body: some View {
        // A segment's text does not grow with Dynamic Type.
        if options.count > 3 || typeSize.isAccessibilitySize {
            picker.pickerStyle(.menu)
        } else {
            VStack(alignment: .leading, spacing: 8) {
                Text(label)
                picker.pickerStyle(.segmented)
            }
            .padding(.vertical, 4)
        }
    }

    private var picker: some View {
        Picker(label, selection: selection) {
            ForEach(options, id: \.id) { option in
                Text(option.label).tag(option.id)
            }
        }
        .id(droppedPresses)
        .accessibilityIdentifier(id)
    }

    private var selection: Binding<String> {
        Binding(
            get: { options.first(where: \.selected)?.id ?? "" },
            set: { chosen in
                for option in options where option.id == chosen {
                    if !model.press(option) { droppedPresses += 1 }
                }
            })
    }
}
