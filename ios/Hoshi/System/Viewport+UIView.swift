import HoshiCore
import UIKit

extension Viewport {
    @MainActor
    init(of view: UIView) {
        let insets = view.safeAreaInsets
        let traits = view.traitCollection
        // The result is rounded to pixels, so a large value gives a finer ratio.
        let scaled = UIFontMetrics.default.scaledValue(for: 100, compatibleWith: traits)
        self.init(
            width: Float(view.bounds.width),
            height: Float(view.bounds.height),
            insets: Margins(
                left: Float(insets.left), top: Float(insets.top),
                right: Float(insets.right), bottom: Float(insets.bottom)),
            density: 1,
            pixelRatio: Float(traits.displayScale),
            fontScale: Float(scaled / 100))
    }
}
