import Foundation
import XCTest

final class ScenarioTests: XCTestCase {
    @MainActor
    func testEveryScenarioPasses() async throws {
        let folder = repository.appendingPathComponent("tests/scenarios")
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
            .filter { $0.hasSuffix(".json") }
        XCTAssertFalse(names.isEmpty)
        for name in names {
            do {
                try await Phone().replay(Data(contentsOf: folder.appendingPathComponent(name)))
                print("scenario \(name) ... ok")
            } catch {
                XCTFail("scenario \(name), \(error)")
            }
        }
    }

    @MainActor
    func testAFalseOrUnknownStepFails() async throws {
        let faults = [
            #"{"expect": {"screen": "game"}}"#: "screen is",
            #"{"expect": {"shows": "Checkmate"}}"#: "shows is",
            #"{"press": "castle"}"#: "no enabled control castle",
            #"{"shake": "hard"}"#: "unknown step shake",
        ]
        for (step, complaint) in faults {
            do {
                try await Phone().replay(Data(#"{"steps": [\#(step)]}"#.utf8))
                XCTFail("\(step) passed")
            } catch {
                XCTAssertTrue("\(error)".contains(complaint), "\(error)")
            }
        }
    }
}
