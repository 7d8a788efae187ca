import Foundation
import HoshiCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

// The core's lengths are points on iOS, so these change only types and origins.

extension CGPoint {
    public init(_ spot: Spot) {
        self.init(x: CGFloat(spot.x), y: CGFloat(spot.y))
    }
}

extension CGRect {
    public init(_ frame: Frame) {
        self.init(
            x: CGFloat(frame.x), y: CGFloat(frame.y),
            width: CGFloat(frame.width), height: CGFloat(frame.height))
    }

    /// The square that reaches this far from the centre.
    public init(around center: Spot, reach: Float) {
        let side = 2 * reach
        self.init(Frame(x: center.x - reach, y: center.y - reach, width: side, height: side))
    }
}

extension Spot {
    /// The window's coordinates of a point that counts from the corner of `frame`.
    public init(_ point: CGPoint, in frame: Frame) {
        self.init(x: frame.x + Float(point.x), y: frame.y + Float(point.y))
    }
}

extension Picture {
    public var frame: Frame {
        Frame(x: 0, y: 0, width: width, height: height)
    }
}

extension Strip {
    /// Its controls, with frames that count from its own corner.
    public var buttons: [PlacedControl] {
        controls.map { placed in
            let own = placed.frame
            let moved = Frame(
                x: own.x - frame.x, y: own.y - frame.y, width: own.width, height: own.height)
            return PlacedControl(frame: moved, control: placed.control)
        }
    }
}
