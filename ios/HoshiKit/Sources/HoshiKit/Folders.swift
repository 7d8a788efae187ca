import Foundation

/// Where the app keeps its files.
public struct Folders: Sendable {
    /// The database. It is backed up, and hidden from the Files app.
    let games: URL
    /// Where the system leaves copies of files from other apps.
    let inbox: URL
    /// The file that was shared last.
    let outbox: URL
    /// The files that came with the app.
    let resources: URL?

    /// The app's own container.
    public static var standard: Folders {
        let container = URL(fileURLWithPath: NSHomeDirectory())
        return Folders(container: container, resources: Bundle.main.bundleURL)
    }

    public init(container: URL, resources: URL? = nil) {
        self.resources = resources
        games = container.appendingPathComponent("Library/Application Support/Hoshi")
        inbox = container.appendingPathComponent("Documents/Inbox")
        outbox = container.appendingPathComponent("tmp/Shared")
    }

    func offer(_ content: Data, as fileName: String) throws -> URL {
        let file = outbox.appendingPathComponent(fileName)
        try? FileManager.default.removeItem(at: outbox)
        try FileManager.default.createDirectory(at: outbox, withIntermediateDirectories: true)
        try content.write(to: file)
        return file
    }

    /// Deletes a copy that the system made for this app. Any other file is the user's own.
    func discardIfCopied(_ file: URL) {
        let folder = file.deletingLastPathComponent().resolvingSymlinksInPath()
        if folder.path == inbox.resolvingSymlinksInPath().path {
            try? FileManager.default.removeItem(at: file)
        }
    }
}
