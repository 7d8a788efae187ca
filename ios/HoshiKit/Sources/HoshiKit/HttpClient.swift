import Foundation
import HoshiCore

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Carries the core's calls over the platform's HTTP.
@MainActor
final class HttpClient {
    private let send: @MainActor (Event) -> Void
    private var pending: [Int32: Task<Void, Never>] = [:]
    private let session = CappedSession(limit: Int(recordReadLimit()))

    init(send: @escaping @MainActor (Event) -> Void) {
        self.send = send
    }

    deinit {
        for request in pending.values { request.cancel() }
    }

    func carry(_ order: CourierOrder) {
        switch order {
        case .fetch(let call):
            pending[call.id] = Task { [weak self, session] in
                let (status, body) = await answer(to: call, in: session)
                guard let self, pending.removeValue(forKey: call.id) != nil else { return }
                send(.fetched(id: call.id, status: status, body: body))
            }
        case .abort(let id):
            pending.removeValue(forKey: id)?.cancel()
        case .wake(let millis):
            Task { [send] in
                try await Task.sleep(nanoseconds: UInt64(millis) * 1_000_000)
                send(.tick)
            }
        }
    }
}

/// If there is none, the status is 0.
func answer(to call: HttpCall, in session: CappedSession) async -> (status: Int32, body: String) {
    guard let reply = try? await post(call, in: session) else { return (0, "") }
    return (Int32(reply.status), String(decoding: reply.body, as: UTF8.self))
}

private func post(_ call: HttpCall, in session: CappedSession) async throws -> CappedSession.Reply {
    try await Task.sleep(nanoseconds: UInt64(call.delayMillis) * 1_000_000)
    guard let url = URL(string: call.url) else { throw URLError(.badURL) }
    var request = URLRequest(url: url)
    request.timeoutInterval = Double(call.timeoutMillis) / 1000
    request.httpMethod = "POST"
    request.httpBody = Data(call.body.utf8)
    request.setValue("application/json", forHTTPHeaderField: "Content-Type")
    request.setValue(call.authorization, forHTTPHeaderField: "Authorization")
    return try await session.reply(to: request)
}
