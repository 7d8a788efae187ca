import Foundation
import HoshiCore

/// The files that came with the app.
final class BundledFiles: Assets, Sendable {
    private let folder: URL?

    init(folder: URL?) {
        self.folder = folder
    }

    func read(name: String) -> Data? {
        folder.flatMap { try? Data(contentsOf: $0.appendingPathComponent(name)) }
    }

    /// A build may have none, and then the core says what is missing.
    func packedNetwork() -> Event? {
        guard let bytes = read(name: "network.bin"), let text = read(name: "network-licence.txt")
        else { return nil }
        return .supplyNetwork(bytes: bytes, licence: String(decoding: text, as: UTF8.self))
    }
}
