import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// HTTP that follows no redirect, and hangs up on a reply once it has `limit` bytes of it.
/// `URLSession.data(for:)` would keep all that a server cared to send.
final class CappedSession: Sendable {
    typealias Reply = (status: Int, body: Data)

    private let reader: Reader
    private let session: URLSession

    init(limit: Int) {
        reader = Reader(limit: limit)
        session = URLSession(configuration: .ephemeral, delegate: reader, delegateQueue: nil)
    }

    func reply(to request: URLRequest) async throws -> Reply {
        let task = session.dataTask(with: request)
        let replies = reader.expect(task)
        task.resume()
        // The loop also ends when the caller is cancelled.
        defer { task.cancel() }
        for try await reply in replies { return reply }
        throw CancellationError()
    }
}

private final class Reader: NSObject, URLSessionDataDelegate, @unchecked Sendable {
    typealias Replies = AsyncThrowingStream<CappedSession.Reply, any Error>

    private let limit: Int
    private let lock = NSLock()
    private var transfers: [Int: (body: Data, waiter: Replies.Continuation)] = [:]

    init(limit: Int) {
        self.limit = limit
    }

    func expect(_ task: URLSessionTask) -> Replies {
        Replies { waiter in lock.withLock { transfers[task.taskIdentifier] = (Data(), waiter) } }
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        let isFull = lock.withLock {
            let room = limit - (transfers[dataTask.taskIdentifier]?.body.count ?? limit)
            transfers[dataTask.taskIdentifier]?.body.append(data.prefix(room))
            return data.count >= room
        }
        if isFull { finish(dataTask, error: nil) }
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?
    ) {
        finish(task, error: error)
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask,
        willPerformHTTPRedirection response: HTTPURLResponse, newRequest request: URLRequest,
        completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completionHandler(nil)
    }

    private func finish(_ task: URLSessionTask, error: (any Error)?) {
        let ended = lock.withLock { transfers.removeValue(forKey: task.taskIdentifier) }
        guard let (body, waiter) = ended else { return }
        let status = (task.response as? HTTPURLResponse)?.statusCode ?? 0
        if error == nil { waiter.yield((status, body)) }
        waiter.finish(throwing: error)
    }
}
