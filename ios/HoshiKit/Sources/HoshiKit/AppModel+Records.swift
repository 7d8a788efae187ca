import Foundation
import HoshiCore

/// Calls `read` with a place where the file can be read, while it can be.
public typealias FileAccess = @Sendable (_ file: URL, _ read: (URL) throws -> Data) throws -> Data

extension AppModel {
    /// Keeps a record and shows it, or shows why not. The file is read off the main thread, since
    /// it may have to be downloaded first. Any other URL is taken for an invite's link.
    public func open(_ file: URL, access: @escaping FileAccess) {
        guard file.isFileURL else { return send(.followLink(url: file.absoluteString)) }
        files.async { [core, folders] in
            do {
                core.dispatch(event: .openRecord(bytes: try access(file, readRecord)))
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
