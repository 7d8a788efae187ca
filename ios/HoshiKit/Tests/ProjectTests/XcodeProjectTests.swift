import Foundation
import XCTest

#if canImport(FoundationXML)
    import FoundationXML
#endif

final class XcodeProjectTests: XCTestCase {
    private let path = "Hoshi.xcodeproj/project.pbxproj"

    func testEveryObjectAndFileThatItNamesExists() throws {
        XCTAssertEqual(try faults(in: text(of: path)), [])
    }

    func testADamagedProjectIsFoundOut() throws {
        let project = try text(of: path)
        let moved = project.replacingOccurrences(of: "path = Hoshi;", with: "path = Gone;")
        XCTAssertEqual(try faults(in: moved), ["no file Gone"])
        let unknown = String(repeating: "B", count: 24)
        let dangling = project.replacingOccurrences(
            of: "targets = (", with: "targets = (\(unknown),")
        XCTAssertEqual(try faults(in: dangling), ["no object \(unknown)"])
        XCTAssertThrowsError(try faults(in: String(project.dropLast(3))))
    }

    func testTheSchemeNamesTheProjectsTargets() throws {
        let objects = try objects(of: text(of: path))
        let scheme = try XMLDocument(
            data: bytes(of: "Hoshi.xcodeproj/xcshareddata/xcschemes/Hoshi.xcscheme"))
        var names: Set<String> = []
        for case let reference as XMLElement in try scheme.nodes(forXPath: "//BuildableReference") {
            let value = { reference.attribute(forName: $0)?.stringValue ?? "" }
            XCTAssertEqual(
                objects[value("BlueprintIdentifier")]?["name"] as? String, value("BlueprintName"))
            names.insert(value("BuildableName"))
        }
        XCTAssertEqual(names, ["Hoshi.app", "HoshiUITests.xctest"])
    }

    private func objects(of project: String) throws -> [String: [String: Any]] {
        let list = try propertyList(project)
        return try XCTUnwrap(list["objects"] as? [String: [String: Any]])
    }

    private func faults(in project: String) throws -> [String] {
        let objects = try objects(of: project)
        let isReference = { (word: String) in word.count == 24 && word.allSatisfy(\.isHexDigit) }
        let named = Set(strings(in: try propertyList(project)).filter(isReference))
        var faults = named.subtracting(objects.keys).map { "no object \($0)" }
        faults += Set(objects.keys).subtracting(named).map { "unused object \($0)" }
        for object in objects.values where object["sourceTree"] as? String != "BUILT_PRODUCTS_DIR" {
            let settings = object["buildSettings"] as? [String: Any]
            let files = [object["path"], object["relativePath"], settings?["INFOPLIST_FILE"]]
            faults += files.flatMap(strings).filter { !exists($0) }.map { "no file \($0)" }
        }
        return faults
    }
}
