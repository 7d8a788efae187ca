import HoshiCore
import HoshiKit
import SwiftUI

/// A menu: a grouped list that scrolls above a footer of buttons.
struct PageView: View {
    let page: Page
    let palette: Palette
    let model: AppModel
    @SwiftUI.Environment(\.dynamicTypeSize) private var typeSize

    private static let tileInsets = EdgeInsets(top: 5, leading: 0, bottom: 5, trailing: 0)

    var body: some View {
        List {
            ForEach(ListSection.all(in: page.groups)) { section in
                if let heading = section.heading {
                    Section {
                        rows(of: section)
                    } header: {
                        Text(heading).foregroundStyle(Color(argb: palette.muted))
                    }
                } else {
                    Section { rows(of: section) }
                }
            }
        }
        .listStyle(.insetGrouped)
        .scrollContentBackground(.hidden)
        .scrollDismissesKeyboard(.interactively)
        .safeAreaInset(edge: .bottom, spacing: 0) { footer }
        .frame(maxWidth: CGFloat(page.frame.width))
    }

    private func rows(of section: ListSection) -> some View {
        ForEach(section.items) { item in
            RowView(row: item.row, palette: palette, model: model)
                .listRowBackground(Color(argb: section.isBare ? 0 : palette.surface))
                .listRowSeparator(section.isBare ? .hidden : .automatic)
                .listRowInsets(item.row.isTiles ? Self.tileInsets : nil)
        }
    }

    @ViewBuilder
    private var footer: some View {
        if !page.footer.isEmpty {
            Group {
                if typeSize.isAccessibilitySize {
                    VStack(spacing: 8) { buttons }
                } else {
                    HStack(spacing: 8) { buttons }
                }
            }
            .font(.headline)
            .fixedSize(horizontal: false, vertical: true)
            .padding(16)
            .background(Color(argb: palette.background).ignoresSafeArea())
        }
    }

    private var buttons: some View {
        ForEach(page.footer, id: \.id) { control in
            ControlButton(control: control, palette: palette, model: model).frame(minHeight: 50)
        }
    }
}
