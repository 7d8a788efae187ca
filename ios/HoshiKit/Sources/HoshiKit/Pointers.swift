import HoshiCore

/// Turns the system's touches into the core's pointer events. The system tells touches apart by
/// their objects, and the core by numbers.
public struct Pointers<Touch: Hashable> {
    private var numbers: [Touch: Int32] = [:]

    public init() {}

    /// `nil` for a touch that never came down.
    public mutating func event(
        _ action: PointerAction, of touch: Touch, kind: PointerKind, at spot: Spot
    ) -> Event? {
        if action == .down {
            numbers[touch] = (numbers.values.max() ?? 0) + 1
        }
        guard let number = numbers[touch] else { return nil }
        if action == .up || action == .cancel {
            numbers[touch] = nil
        }
        return .pointer(id: number, kind: kind, action: action, at: spot)
    }
}

extension Event {
    /// The mouse or a pencil is over this spot, or with `nil` has left. Leaving is no
    /// cancellation: the system also reports it when a button goes down.
    public static func hovering(over spot: Spot?) -> Event {
        guard let spot else { return .hover(point: nil) }
        return .pointer(id: 0, kind: .mouse, action: .move, at: spot)
    }
}
