import Foundation
import HoshiCore

/// Calls `read` with a place where the file can be read, while it can be.
public typealias FileAccess = @Sendable (_ file: URL, _ read: (URL) throws -> Data) throws -> Data

extension AppModel {
    /// The file that was picked. Any other URL is taken for an invite's link.
    public func open(_ file: URL, access: @escaping FileAccess) {
        read(file, access: access) { .openRecord(bytes: $0) }
    }

    /// Likewise for one that another app has handed over unasked.
    public func receive(_ file: URL, access: @escaping FileAccess) {
        read(file, access: access) { .receiveFile(bytes: $0) }
    }

    /// Off the main thread, since the file may have to be downloaded first.
    private func read(
        _ file: URL, access: @escaping FileAccess, as event: @escaping @Sendable (Data) -> Event
    ) {
        guard file.isFileURL else { return send(.followLink(url: file.absoluteString)) }
        files.async { [core, folders] in
            do {
                core.dispatch(event: event(try access(file, readRecord)))
            } catch {
                // The core's sentence brings its own full stop.
                let cause = error.localizedDescription.trimmingCharacters(in: ["."])
                core.dispatch(event: .fileFailed(cause: cause))
            }
            folders.discardIfCopied(file)
        }
    }
}

private func readRecord(_ file: URL) throws -> Data {
    let handle = try FileHandle(forReadingFrom: file)
    defer { try? handle.close() }
    return try handle.read(upToCount: Int(recordReadLimit())) ?? Data()
}
