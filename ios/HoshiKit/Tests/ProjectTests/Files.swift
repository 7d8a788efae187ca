import Foundation
import XCTest

let ios = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized

func exists(_ path: String) -> Bool {
    FileManager.default.fileExists(atPath: ios.appendingPathComponent(path).path)
}

func bytes(of path: String) throws -> Data {
    try Data(contentsOf: ios.appendingPathComponent(path))
}

func text(of path: String) throws -> String {
    String(decoding: try bytes(of: path), as: UTF8.self)
}

/// Foundation reads both XML and the older syntax of project files.
func propertyList(_ text: String) throws -> [String: Any] {
    let list = try PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil)
    return try XCTUnwrap(list as? [String: Any])
}

/// Every string at any depth, leaving out keys.
func strings(in value: Any?) -> [String] {
    switch value {
    case let text as String: [text]
    case let list as [Any]: list.flatMap(strings)
    case let table as [String: Any]: table.values.flatMap(strings)
    default: []
    }
}
