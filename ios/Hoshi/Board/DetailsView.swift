import HoshiCore
import HoshiKit
import SwiftUI

/// The count's tables or a record's comments. A `List` would spend most of this small space on
/// its margins.
struct DetailsView: View {
    let groups: [RowGroup]
    let palette: Palette
    let model: AppModel

    var body: some View {
        ScrollView {
            VStack(spacing: 8) {
                ForEach(ListSection.all(in: groups)) { section in
                    card(section)
                }
            }
        }
        .font(.subheadline)
    }

    private func card(_ section: ListSection) -> some View {
        VStack(alignment: .leading, spacing: 6) {
            if let heading = section.heading {
                Text(heading)
                    .fontWeight(.semibold)
                    .foregroundStyle(Color(argb: palette.text))
                    .accessibilityAddTraits(.isHeader)
            }
            ForEach(section.items) { item in
                RowView(row: item.row, palette: palette, model: model)
            }
        }
        .padding(12)
        .frame(maxWidth: .infinity, alignment: .leading)
        .background(
            RoundedRectangle(cornerRadius: 14, style: .continuous).fill(
                Color(argb: palette.surface)))
    }
}
