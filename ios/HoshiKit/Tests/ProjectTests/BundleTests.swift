import Foundation
import XCTest

/// What the system and the App Store read before any of the app's code runs.
final class BundleTests: XCTestCase {
    private func info() throws -> [String: Any] {
        try propertyList(text(of: "Config/Info.plist"))
    }

    func testTheSceneDelegateAndTheLaunchColourExist() throws {
        let prefix = "$(PRODUCT_MODULE_NAME)."
        let scenes = strings(in: try info()["UIApplicationSceneManifest"])
        let name = try XCTUnwrap(scenes.first { $0.hasPrefix(prefix) }).dropFirst(prefix.count)
        XCTAssertTrue(
            try text(of: "Hoshi/App/\(name).swift").contains("class \(name): UIResponder"))
        let color = try XCTUnwrap(strings(in: info()["UILaunchScreen"]).first)
        XCTAssertTrue(exists("Hoshi/Assets.xcassets/\(color).colorset"))
    }

    /// iOS ends an app that registers a task which is not listed.
    func testTheBackgroundTaskIsDeclared() throws {
        let task = try XCTUnwrap(strings(in: info()["BGTaskSchedulerPermittedIdentifiers"]).first)
        XCTAssertTrue(try text(of: "Hoshi/System/Notifier.swift").contains("\"\(task)\""))
        XCTAssertEqual(strings(in: try info()["UIBackgroundModes"]), ["fetch"])
    }

    func testSplitViewIsAllowed() throws {
        let sides = ["Portrait", "PortraitUpsideDown", "LandscapeLeft", "LandscapeRight"]
        XCTAssertEqual(
            Set(strings(in: try info()["UISupportedInterfaceOrientations"])),
            Set(sides.map { "UIInterfaceOrientation\($0)" }))
        XCTAssertNil(try info()["UIRequiresFullScreen"])
    }

    /// The core takes a plain HTTP address for the device itself, and for no other host.
    func testPlainHttpIsAllowedOnlyLocally() throws {
        XCTAssertEqual(
            try info()["NSAppTransportSecurity"] as? [String: Bool],
            ["NSAllowsLocalNetworking": true])
    }

    func testEachKindOfRecordIsDeclaredAndOpened() throws {
        let declared = try XCTUnwrap(info()["UTImportedTypeDeclarations"] as? [[String: Any]])
        let opened = strings(in: try info()["CFBundleDocumentTypes"])
        let usable = declared.filter { opened.contains($0["UTTypeIdentifier"] as? String ?? "") }
        let tags = Set(usable.flatMap { strings(in: $0["UTTypeTagSpecification"]) })
        XCTAssertEqual(Set(["sgf", "gib", "ngf", "ugf"]).subtracting(tags), [])
        XCTAssertTrue(opened.contains("public.zip-archive"))
    }

    func testNoPermissionIsAskedForAndNobodyIsTracked() throws {
        XCTAssertEqual(try info().keys.filter { $0.hasSuffix("UsageDescription") }, [])
        let manifest = try propertyList(text(of: "Hoshi/PrivacyInfo.xcprivacy"))
        XCTAssertEqual(manifest["NSPrivacyTracking"] as? Bool, false)
        let kept = try XCTUnwrap(manifest["NSPrivacyCollectedDataTypes"] as? [[String: Any]])
        XCTAssertEqual(
            Set(kept.map { $0["NSPrivacyCollectedDataTypeTracking"] as? Bool }), [false])
        let uses = try XCTUnwrap(manifest["NSPrivacyAccessedAPITypes"] as? [[String: Any]])
        for use in uses {
            XCTAssertNotNil(use["NSPrivacyAccessedAPIType"] as? String)
            XCTAssertNotEqual(strings(in: use["NSPrivacyAccessedAPITypeReasons"]), [])
        }
    }

    /// The App Store refuses an icon with an alpha channel.
    func testTheIconIsAnOpaqueSquareOf1024Pixels() throws {
        let folder = "Hoshi/Assets.xcassets/AppIcon.appiconset"
        let contents = try JSONSerialization.jsonObject(with: bytes(of: "\(folder)/Contents.json"))
        let name = try XCTUnwrap(strings(in: contents).first { $0.hasSuffix(".png") })
        let png = [UInt8](try bytes(of: "\(folder)/\(name)"))
        XCTAssertEqual(png[16..<24], [0, 0, 4, 0, 0, 0, 4, 0], "width and height")
        XCTAssertEqual(png[25], 2, "the colour type of plain RGB")
    }
}
