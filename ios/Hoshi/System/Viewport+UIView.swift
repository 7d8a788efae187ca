import HoshiCore
import UIKit

extension Viewport {
    @MainActor
    init(of view: UIView) {
        let insets = view.coveredEdges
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

extension UIView {
    /// From iPadOS 26, a window's own controls lie over a corner of the safe area.
    fileprivate var coveredEdges: UIEdgeInsets {
        // Xcode 16 has an older compiler, and its SDK lacks the call.
        #if compiler(>=6.2)
            if #available(iOS 26.0, *), traitCollection.userInterfaceIdiom == .pad {
                return edgeInsets(for: .safeArea(cornerAdaptation: .vertical))
            }
        #endif
        return safeAreaInsets
    }
}
