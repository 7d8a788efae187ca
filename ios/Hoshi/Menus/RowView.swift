import HoshiCore
import HoshiKit
import SwiftUI

/// One of the core's rows as the system's own widget.
struct RowView: View {
    let row: Row
    let palette: Palette
    let model: AppModel

    var body: some View {
        switch row {
        case .paragraph(let text):
            Text(text).foregroundStyle(Color(argb: palette.text))
        case .button(let control):
            Button(control.label) { model.press(control) }
                .foregroundStyle(
                    Color(argb: control.isDestructive ? palette.danger : palette.accent)
                )
                .disabled(!control.enabled)
                .accessibilityIdentifier(control.id)
        case .entry(let control, let detail, let picture, let actions):
            EntryRow(
                control: control, detail: detail, picture: picture, actions: actions,
                palette: palette, model: model)
        case .choice(let id, let label, let options):
            ChoiceRow(id: id, label: label, options: options, model: model)
        case .stepper(let id, let label, let value, let decrease, let increase):
            stepper(label, value: value, decrease: decrease, increase: increase)
                .accessibilityIdentifier(id)
        case .switch(let control, let detail):
            SwitchRow(control: control, detail: detail, palette: palette, model: model)
        case .textField(let id, let label, let text, let hint, let limit, let field, let kind):
            NameRow(
                label: label, placeholder: hint, maxLength: Int(limit), field: field, kind: kind,
                model: model, coreText: text, text: text
            )
            .accessibilityIdentifier(id)
        case .table(_, let header, let lines):
            TableGrid(header: header, lines: lines, palette: palette)
        case .illustration(let picture, let description):
            PictureView(picture: picture)
                .frame(maxWidth: .infinity)
                .accessibilityElement(children: .ignore)
                .accessibilityLabel(description)
                .accessibilityAddTraits(.isImage)
        case .tiles(let tiles):
            TileRow(tiles: tiles, palette: palette, model: model)
        }
    }

    private func stepper(
        _ label: String, value: String, decrease: Control, increase: Control
    ) -> some View {
        Stepper(
            label: { LabeledContent(label, value: value) },
            onIncrement: step(increase), onDecrement: step(decrease)
        )
        .accessibilityLabel(label)
        .accessibilityValue(value)
    }

    /// A stepper disables the side that has no action.
    private func step(_ control: Control) -> (() -> Void)? {
        guard control.enabled else { return nil }
        return { model.press(control) }
    }
}
