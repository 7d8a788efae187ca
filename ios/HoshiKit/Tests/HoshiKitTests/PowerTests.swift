import Foundation
import HoshiCore
import XCTest

final class PowerTests: XCTestCase {
    @MainActor
    func testTheCoreHearsThatTheDeviceIsHot() async throws {
        let phone = try Phone()
        phone.model.send(.power(heat: .hot, isSaving: false))
        let scenario = """
            {"steps": [{"press": "settings"}, {"expect": {"shows": "hot or saving power"}}]}
            """
        try await phone.replay(Data(scenario.utf8))
    }
}
