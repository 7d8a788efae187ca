import HoshiCore
import SwiftUI

/// A picture at its own size, or smaller where a list's margins leave less room.
struct PictureView: View {
    let picture: Picture

    var body: some View {
        let width = CGFloat(picture.width)
        Canvas { context, size in
            context.scaleBy(x: size.width / width, y: size.width / width)
            for shape in picture.shapes {
                context.paint(shape)
            }
        }
        .aspectRatio(width / CGFloat(picture.height), contentMode: .fit)
        .frame(maxWidth: width)
        .accessibilityIgnoresInvertColors()
    }
}
