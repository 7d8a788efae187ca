import Foundation
import XCTest

/// The launch screen is drawn before the core runs, so the asset catalogue repeats two colours.
final class AssetColorTests: XCTestCase {
    private struct ColorSet: Decodable {
        struct Entry: Decodable { let color: Color }
        struct Color: Decodable { let components: [String: String] }
        let colors: [Entry]
    }

    @MainActor
    func testTheyAreThoseOfTheCoresPalettes() async throws {
        let phone = try Phone()
        let palettes = [false, true].map { dark in
            phone.model.configure(dark: dark, screenReader: false)
            return phone.view.palette
        }
        XCTAssertEqual(try colors(of: "LaunchBackground"), palettes.map(\.background))
        XCTAssertEqual(try colors(of: "AccentColor"), palettes.map(\.accent))
    }

    private func colors(of name: String) throws -> [UInt32?] {
        let path = "ios/Hoshi/Assets.xcassets/\(name).colorset/Contents.json"
        let file = try Data(contentsOf: repository.appendingPathComponent(path))
        return try JSONDecoder().decode(ColorSet.self, from: file).colors.map { entry in
            let digits = ["red", "green", "blue"].compactMap {
                entry.color.components[$0]?.dropFirst(2)
            }
            return UInt32("FF" + digits.joined(), radix: 16)
        }
    }
}
