/// One of the core's colours, in sRGB from 0 to 1.
public struct Channels: Equatable, Sendable {
    public let red: Double
    public let green: Double
    public let blue: Double
    public let alpha: Double

    public init(argb: UInt32) {
        func channel(at shift: UInt32) -> Double { Double((argb >> shift) & 0xFF) / 255 }
        alpha = channel(at: 24)
        red = channel(at: 16)
        green = channel(at: 8)
        blue = channel(at: 0)
    }
}
