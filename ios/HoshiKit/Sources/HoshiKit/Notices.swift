import Foundation
import HoshiCore

private let session = CappedSession(limit: Int(recordReadLimit()))

/// Asks the server for news of the player's games. It needs no `AppModel`.
public func checkForNotices(in folders: Folders, locale: String) async -> NoticeReport? {
    let folder = folders.games.path
    var reply: (status: Int32, body: String) = (0, "")
    if let call = noticeCall(folder: folder) { reply = await answer(to: call, in: session) }
    return takeNotices(folder: folder, locale: locale, status: reply.status, body: reply.body)
}
