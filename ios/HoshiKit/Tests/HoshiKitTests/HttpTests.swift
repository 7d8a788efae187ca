import Foundation
import HoshiCore
import XCTest

@testable import HoshiKit

final class HttpTests: XCTestCase {
    @MainActor
    func testAReplyThatNeverEndsIsCutAtTheLimit() async throws {
        let limit = Int(recordReadLimit())
        let head = "HTTP/1.1 200 OK\r\nContent-Length: \(100 * limit)\r\n\r\n"
        let port = try serveOnce(Data(head.utf8) + Data(repeating: 0x20, count: limit + 100_000))
        let (answers, answered) = AsyncStream.makeStream(of: Event.self)
        let client = HttpClient { answered.yield($0) }
        let call = HttpCall(
            id: 1, url: "http://127.0.0.1:\(port)/", authorization: "", body: "{}",
            delayMillis: 0, timeoutMillis: 60_000)
        client.carry(.fetch(call: call))
        let answer = await answers.first { _ in true }
        withExtendedLifetime(client) {}
        guard case .fetched(1, let status, let body) = answer else { return XCTFail("no answer") }
        XCTAssertEqual([Int(status), body.utf8.count], [200, limit])
    }
}

/// Sends `bytes` to the first caller on loopback, and stays on the line. Returns the port.
private func serveOnce(_ bytes: Data) throws -> UInt16 {
    #if os(Linux)
        let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    #else
        let listener = socket(AF_INET, SOCK_STREAM, 0)
    #endif
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = inet_addr("127.0.0.1")
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isListening = withUnsafeMutablePointer(to: &address) { pointer in
        pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
            bind(listener, $0, size) == 0 && listen(listener, 1) == 0
                && getsockname(listener, $0, &size) == 0
        }
    }
    guard isListening else { throw Mismatch("cannot listen on loopback") }
    // The caller is meant to hang up in the middle.
    signal(SIGPIPE, SIG_IGN)
    Thread.detachNewThread {
        let line = FileHandle(fileDescriptor: accept(listener, nil, nil), closeOnDealloc: true)
        close(listener)
        _ = try? line.read(upToCount: 1)
        try? line.write(contentsOf: bytes)
        _ = try? line.readToEnd()
    }
    return UInt16(bigEndian: address.sin_port)
}
