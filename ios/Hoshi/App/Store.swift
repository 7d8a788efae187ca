import Combine
import HoshiKit

/// What the model shows, in the form that SwiftUI observes.
@MainActor
final class Store: ObservableObject {
    @Published var trail: Trail
    @Published var flipBook: FlipBook?

    init(trail: Trail) {
        self.trail = trail
    }
}
