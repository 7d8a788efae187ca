import HoshiCore
import SwiftUI

/// Words in the first column and numbers in the rest. VoiceOver reads each number with its heading.
struct TableGrid: View {
    let header: [String]
    let lines: [TableLine]
    let palette: Palette

    var body: some View {
        Grid(alignment: .trailing, horizontalSpacing: 20, verticalSpacing: 6) {
            GridRow {
                ForEach(Array(header.enumerated()), id: \.offset) { column, heading in
                    cell(Text(heading), in: column)
                        .foregroundStyle(Color(argb: palette.muted))
                        .accessibilityHidden(true)
                }
            }
            ForEach(Array(lines.enumerated()), id: \.offset) { _, line in
                GridRow { cells(of: line) }
            }
        }
        .monospacedDigit()
    }

    private func cells(of line: TableLine) -> some View {
        ForEach(Array(zip(header, line.cells).enumerated()), id: \.offset) { column, pair in
            cell(Text(pair.1).fontWeight(line.bold ? .bold : .regular), in: column)
                .foregroundStyle(Color(argb: palette.text))
                .accessibilityLabel(column == 0 ? pair.1 : pair.0)
                .accessibilityValue(column == 0 ? "" : pair.1)
        }
    }

    @ViewBuilder
    private func cell(_ text: Text, in column: Int) -> some View {
        if column == 0 {
            text.frame(maxWidth: .infinity, alignment: .leading)
        } else {
            text.lineLimit(1).minimumScaleFactor(0.5)
        }
    }
}
