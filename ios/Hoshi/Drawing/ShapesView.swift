import HoshiCore
import SwiftUI

/// Draws the part of the core's shapes that lies within `frame`.
struct ShapesView: View {
    let shapes: [BoardShape]
    let frame: Frame

    var body: some View {
        Canvas { context, _ in
            context.translateBy(x: CGFloat(-frame.x), y: CGFloat(-frame.y))
            for shape in shapes {
                context.paint(shape)
            }
        }
        .frame(width: CGFloat(frame.width), height: CGFloat(frame.height))
        .clipped()
        .accessibilityIgnoresInvertColors()
    }
}
