import Foundation
import HoshiCore

/// Carries views from the core's threads to the main thread.
///
/// A screen's views that pile up meanwhile are drawn once, as the newest. No effect is dropped.
final class Mailbox: ViewListener, @unchecked Sendable {
    struct Delivery {
        var views: [AppView] = []
        var effects: [Effect] = []
    }

    private let lock = NSLock()
    private var waiting: Delivery?
    private var arrived: (@MainActor @Sendable () -> Void)?

    func onArrival(_ action: @escaping @MainActor @Sendable () -> Void) {
        lock.withLock { arrived = action }
    }

    func show(view: AppView, effects: [Effect]) {
        lock.withLock {
            if waiting == nil, let arrived {
                DispatchQueue.main.async { arrived() }
            }
            var delivery = waiting ?? Delivery()
            if delivery.views.last?.screen == view.screen {
                delivery.views.removeLast()
            }
            delivery.views.append(view)
            delivery.effects += effects
            waiting = delivery
        }
    }

    func take() -> Delivery? {
        lock.withLock {
            defer { waiting = nil }
            return waiting
        }
    }
}
