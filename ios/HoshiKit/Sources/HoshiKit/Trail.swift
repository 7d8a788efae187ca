import HoshiCore

/// The core shows one screen at a time, but a navigation stack also shows the one beneath while it
/// slides. So this keeps the last view of each screen, and the way from home to the top.
public struct Trail: Equatable, Sendable {
    public private(set) var top: AppView
    /// The screens above home, the visible one last.
    public private(set) var path: [Screen] = []
    private var lastViews: [Screen: AppView]

    init(home: AppView) {
        top = home
        lastViews = [home.screen: home]
    }

    /// A screen that has been left keeps its view, to slide away with.
    public func view(of screen: Screen) -> AppView? {
        lastViews[screen]
    }

    mutating func show(_ view: AppView) {
        top = view
        lastViews[view.screen] = view
        if view.screen == .home {
            path = []
        } else {
            // After a relaunch, some have never been shown.
            path = view.beneath.filter { lastViews[$0] != nil } + [view.screen]
        }
    }
}
