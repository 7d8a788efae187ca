import HoshiCore
import HoshiKit
import SwiftUI

/// The field keeps its own copy of the text, as a keyboard that composes characters needs, and
/// takes the core's whenever that changes.
struct NameRow: View {
    let label: String
    let placeholder: String
    let maxLength: Int
    let field: NameField
    let kind: TextKind
    let model: AppModel
    let coreText: String
    @State var text: String

    var body: some View {
        Group {
            if kind == .prose { paragraphs } else { line }
        }
        .onChange(of: text) { text = String($0.prefix(maxLength)) }
        .onChange(of: coreText) { text = $0 }
    }

    private var paragraphs: some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(label).font(.footnote).accessibilityHidden(true)
            input.scrollContentBackground(.hidden).frame(minHeight: 160).accessibilityLabel(label)
        }
    }

    private var line: some View {
        LabeledContent(label) {
            input
                .multilineTextAlignment(.trailing)
                .textInputAutocapitalization(kind == .name ? .words : .never)
                .autocorrectionDisabled()
                .submitLabel(.done)
        }
    }

    private var typing: Binding<String> {
        Binding(
            get: { text },
            set: { typed in
                text = typed
                model.edit(field, to: typed)
            })
    }

    @ViewBuilder private var input: some View {
        let plain = TextField(label, text: typing, prompt: Text(placeholder))
        let secret = SecureField(label, text: typing, prompt: Text(placeholder))
        switch kind {
        case .name, .verbatim: plain
        case .username: plain.textContentType(.username)
        case .email: plain.textContentType(.emailAddress).keyboardType(.emailAddress)
        case .password: secret.textContentType(.password)
        case .newPassword: secret.textContentType(.newPassword)
        case .prose: TextEditor(text: typing)
        }
    }
}
