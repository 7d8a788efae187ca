import HoshiCore
import HoshiKit
import SwiftUI

/// The text starts as the core's and is then the field's own, so no late view undoes a keystroke.
struct NameRow: View {
    let label: String
    let placeholder: String
    let maxLength: Int
    let field: NameField
    let kind: TextKind
    let model: AppModel
    @State var text: String

    var body: some View {
        LabeledContent(label) {
            input
                .multilineTextAlignment(.trailing)
                .textInputAutocapitalization(kind == .name ? .words : .never)
                .autocorrectionDisabled()
                .submitLabel(.done)
        }
        .onChange(of: text) { typed in
            text = String(typed.prefix(maxLength))
            model.send(.edit(field: field, text: text))
        }
    }

    @ViewBuilder private var input: some View {
        let plain = TextField(label, text: $text, prompt: Text(placeholder))
        let secret = SecureField(label, text: $text, prompt: Text(placeholder))
        switch kind {
        case .name, .verbatim: plain
        case .username: plain.textContentType(.username)
        case .email: plain.textContentType(.emailAddress).keyboardType(.emailAddress)
        case .password: secret.textContentType(.password)
        case .newPassword: secret.textContentType(.newPassword)
        }
    }
}
