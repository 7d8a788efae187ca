import Combine
import HoshiKit

/// The model's trail, in the form that SwiftUI observes.
@MainActor
final class Store: ObservableObject {
    @Published var trail: Trail

    init(trail: Trail) {
        self.trail = trail
    }
}
