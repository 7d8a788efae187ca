import Foundation
import HoshiKit

/// Reads a file where it lies. That takes the sandbox's leave, and for a file in the cloud a
/// download, which the coordinator waits for.
let coordinatedAccess: FileAccess = { file, read in
    let isScoped = file.startAccessingSecurityScopedResource()
    defer {
        if isScoped { file.stopAccessingSecurityScopedResource() }
    }
    var refusal: NSError?
    var outcome: Result<Data, any Error> = .failure(CocoaError(.fileReadUnknown))
    NSFileCoordinator().coordinate(readingItemAt: file, options: [], error: &refusal) { place in
        outcome = Result { try read(place) }
    }
    if let refusal { throw refusal }
    return try outcome.get()
}
