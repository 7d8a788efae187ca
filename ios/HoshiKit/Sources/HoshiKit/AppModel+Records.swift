import Foundation
import HoshiCore

/// Calls `read` with a place where the file can be read, while it can be.
public typealias FileAccess = @Sendable (_ file: URL, _ read: (URL) throws -> Data) throws -> Data

extension AppModel {
    /// The file that was picked.
    public func open(_ file: URL, access: @escaping FileAccess) {
        read([file], access: access) { $0[0].alone { .openRecord(bytes: $0) } }
    }

    /// The files that were picked where any number may be.
    public func open(all urls: [URL], access: @escaping FileAccess) {
        read(urls, access: access) { .openFiles(files: $0) }
    }

    /// What other apps have handed over unasked. A URL of no file is taken for an invite's link.
    public func receive(_ urls: [URL], access: @escaping FileAccess) {
        for link in urls where !link.isFileURL { send(.followLink(url: link.absoluteString)) }
        read(urls.filter(\.isFileURL), access: access) { all in
            all.count > 1 ? .openFiles(files: all) : all[0].alone { .receiveFile(bytes: $0) }
        }
    }

    /// Off the main thread, since a file may have to be downloaded first.
    private func read(
        _ urls: [URL], access: @escaping FileAccess,
        as event: @escaping @Sendable ([NamedFile]) -> Event
    ) {
        guard !urls.isEmpty else { return }
        files.async { [core, folders] in
            var room = Int(recordReadLimit())
            let all = urls.map { url in
                let file = NamedFile(reading: url, atMost: room, access: access)
                room -= file.bytes.count
                folders.discardIfCopied(url)
                return file
            }
            core.dispatch(event: event(all))
        }
    }

    func share(_ text: String, as fileName: String) {
        let file = try? folders.offer(Data(text.utf8), as: fileName)
        shell?.share(file.map(SharedRecord.file) ?? .text(text))
    }

    /// There is no content if a picture could not be drawn.
    func share(_ content: Data?, as fileName: String) {
        do {
            guard let content else { throw CocoaError(.fileWriteUnknown) }
            shell?.share(.file(try folders.offer(content, as: fileName)))
        } catch {
            send(.shareFailed(cause: cause(of: error)))
        }
    }
}

extension NamedFile {
    fileprivate init(reading url: URL, atMost limit: Int, access: FileAccess) {
        do {
            let bytes = try access(url) { place in
                let handle = try FileHandle(forReadingFrom: place)
                defer { try? handle.close() }
                return try handle.read(upToCount: limit) ?? Data()
            }
            self.init(name: url.lastPathComponent, bytes: bytes, failure: nil)
        } catch {
            self.init(name: url.lastPathComponent, bytes: Data(), failure: cause(of: error))
        }
    }

    fileprivate func alone(_ event: (Data) -> Event) -> Event {
        failure.map { .fileFailed(cause: $0) } ?? event(bytes)
    }
}

/// The core's sentence brings its own full stop.
private func cause(of error: any Error) -> String {
    error.localizedDescription.trimmingCharacters(in: ["."])
}
