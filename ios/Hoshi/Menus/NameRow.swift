import HoshiCore
import HoshiKit
import SwiftUI

/// The text starts as the core's and is then the field's own, so no late view undoes a keystroke.
struct NameRow: View {
    let label: String
    let placeholder: String
    let maxLength: Int
    let field: NameField
    let model: AppModel
    @State var text: String

    var body: some View {
        LabeledContent(label) {
            TextField(label, text: $text, prompt: Text(placeholder))
                .multilineTextAlignment(.trailing)
                .textInputAutocapitalization(.words)
                .autocorrectionDisabled()
                .submitLabel(.done)
        }
        .onChange(of: text) { typed in
            text = String(typed.prefix(maxLength))
            model.send(.edit(field: field, text: text))
        }
    }
}
