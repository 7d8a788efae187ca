import HoshiCore
import HoshiKit
import SwiftUI

/// Cards of one size side by side, or in the largest text one above the other.
struct TileRow: View {
    let tiles: [Tile]
    let palette: Palette
    let model: AppModel
    @SwiftUI.Environment(\.dynamicTypeSize) private var typeSize

    var body: some View {
        Group {
            if typeSize.isAccessibilitySize {
                VStack(spacing: 10) { cards }
            } else {
                HStack(spacing: 10) { cards }
            }
        }
        .fixedSize(horizontal: false, vertical: true)
    }

    private var cards: some View {
        ForEach(tiles, id: \.control.id) { tile in
            let isPrimary = tile.control.style == .primary
            Button {
                model.press(tile.control)
            } label: {
                face(of: tile, isPrimary: isPrimary)
            }
            .buttonStyle(ControlLook(style: isPrimary ? .primary : .plain, palette: palette))
            .opacity(tile.control.enabled ? 1 : 0.4)
            .disabled(!tile.control.enabled)
            .accessibilityIdentifier(tile.control.id)
        }
    }

    private func face(of tile: Tile, isPrimary: Bool) -> some View {
        VStack(spacing: 2) {
            emblem(of: tile)
                .foregroundStyle(Color(argb: isPrimary ? palette.onAccent : palette.accent))
                .padding(.bottom, 6)
                .accessibilityHidden(true)
            Text(tile.control.label).font(tile.detail == nil ? .subheadline : .headline)
                .fontWeight(.semibold)
            if let detail = tile.detail {
                Text(detail)
                    .font(.footnote)
                    .foregroundStyle(Color(argb: isPrimary ? palette.onAccent : palette.muted))
            }
        }
        .multilineTextAlignment(.center)
        .padding(.horizontal, 8)
        .padding(.vertical, 14)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }

    @ViewBuilder
    private func emblem(of tile: Tile) -> some View {
        if let picture = tile.picture {
            PictureView(picture: picture)
        } else if let symbol = tile.control.symbol {
            Image(systemName: symbol).font(.system(size: 24, weight: .medium)).frame(height: 28)
        }
    }
}
