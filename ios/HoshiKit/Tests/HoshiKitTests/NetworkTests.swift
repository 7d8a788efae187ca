import Foundation
import XCTest

final class NetworkTests: XCTestCase {
    @MainActor
    func testMaxPlaysWithTheNetworkInTheBundle() async throws {
        let resources = repository.appendingPathComponent("ios/Hoshi/Network")
        let network = resources.appendingPathComponent("network.bin")
        try XCTSkipUnless(
            FileManager.default.fileExists(atPath: network.path), "this build has no network")
        let scenario = """
            {"steps": [
                {"press": "help"}, {"press": "questions"},
                {"expect": {"shows": "Permission is hereby granted"}}, {"do": "relaunch"},
                {"press": "new-game"}, {"press": "level-max"}, {"press": "start"},
                {"play": ["C3"]}, {"do": "wait"},
                {"expect": {"moves": 2, "prompt": null, "shows": "Max"}}
            ]}
            """
        try await Phone(resources: resources).replay(Data(scenario.utf8))
    }
}
