import HoshiCore
import HoshiKit
import SwiftUI

extension GraphicsContext {
    func paint(_ shape: BoardShape) {
        switch shape {
        case .slab(let frame, let cornerRadius, let paint):
            let slab = Path(roundedRect: CGRect(frame), cornerRadius: CGFloat(cornerRadius))
            fill(slab, with: shading(paint))
        case .discs(let centers, let radius, let paint):
            let disc = Path(ellipseIn: CGRect(around: Spot(x: 0, y: 0), reach: radius))
            let light = shading(paint)
            for center in centers {
                var moved = self
                moved.translateBy(x: CGFloat(center.x), y: CGFloat(center.y))
                moved.fill(disc, with: light)
            }
        case .rings(let centers, let radius, let width, let color):
            var rings = Path()
            for center in centers {
                rings.addEllipse(in: CGRect(around: center, reach: radius))
            }
            stroke(rings, with: .color(Color(argb: color)), lineWidth: CGFloat(width))
        case .squares(let centers, let side, let color):
            var squares = Path()
            for center in centers {
                squares.addRect(CGRect(around: center, reach: side / 2))
            }
            fill(squares, with: .color(Color(argb: color)))
        case .lines(let segments, let width, let color):
            var lines = Path()
            for segment in segments {
                lines.move(to: CGPoint(segment.start))
                lines.addLine(to: CGPoint(segment.end))
            }
            stroke(lines, with: .color(Color(argb: color)), lineWidth: CGFloat(width))
        case .captions(let captions, let size, let color, let bold, let align, let maxWidth):
            let font = Font.system(size: CGFloat(size), weight: bold ? .semibold : .regular)
            for caption in captions {
                let text = Text(caption.text).font(font).foregroundColor(Color(argb: color))
                write(text, at: CGPoint(caption.anchor), align: align, within: CGFloat(maxWidth))
            }
        }
    }

    private func shading(_ fill: Fill) -> Shading {
        switch fill {
        case .solid(let color):
            .color(Color(argb: color))
        case .linear(let start, let end, let stops):
            .linearGradient(gradient(stops), startPoint: CGPoint(start), endPoint: CGPoint(end))
        case .radial(let center, let radius, let stops):
            .radialGradient(
                gradient(stops), center: CGPoint(center), startRadius: 0, endRadius: CGFloat(radius)
            )
        }
    }

    private func gradient(_ stops: [ColorStop]) -> Gradient {
        Gradient(
            stops: stops.map {
                Gradient.Stop(color: Color(argb: $0.color), location: CGFloat($0.offset))
            })
    }

    private func write(_ text: Text, at point: CGPoint, align: CaptionAlign, within limit: CGFloat)
    {
        let anchor: UnitPoint =
            switch align {
            case .left: .leading
            case .center: .center
            case .right: .trailing
            }
        let line = resolve(text)
        let size = line.measure(in: CGSize(width: CGFloat.infinity, height: CGFloat.infinity))
        guard size.width > limit else { return draw(line, at: point, anchor: anchor) }
        // A box one line high makes SwiftUI end the text with an ellipsis.
        let corner = CGPoint(x: point.x - anchor.x * limit, y: point.y - size.height / 2)
        draw(line, in: CGRect(origin: corner, size: CGSize(width: limit, height: size.height)))
    }
}
