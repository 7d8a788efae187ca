import Foundation
import HoshiCore

/// Why the app cannot start, in the core's words.
public struct LaunchFailure: Error, Equatable {
    public let title: String
    public let text: String

    init(_ error: any Error) {
        switch error as? OpenError {
        case .NewerVersion(let title, let text), .Storage(let title, let text):
            (self.title, self.text) = (title, text)
        case nil:
            (title, text) = (error.localizedDescription, "")
        }
    }
}

extension LaunchOptions {
    /// The user's language, and the core's own choices for the rest.
    public static var standard: LaunchOptions {
        LaunchOptions(locale: Locale.preferredTag)
    }
}

extension Locale {
    /// Unlike `current`, it is not limited to the languages that the bundle declares.
    static var preferredTag: String {
        preferredLanguages.first ?? "en"
    }
}
