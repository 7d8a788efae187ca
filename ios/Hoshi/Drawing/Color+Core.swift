import HoshiKit
import SwiftUI

extension Color {
    init(argb: UInt32) {
        let color = Channels(argb: argb)
        self.init(.sRGB, red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
    }
}
