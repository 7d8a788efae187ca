import XCTest

/// The real app in a simulator. It has the saved games of earlier runs, as a user's would.
final class LaunchTests: XCTestCase {
    @MainActor
    func testAStoneIsPlacedAndOutlastsRotationAndRelaunch() {
        continueAfterFailure = false
        let app = XCUIApplication()
        XCUIDevice.shared.orientation = .portrait
        app.launch()
        if app.buttons["back"].waitForExistence(timeout: 5) {
            app.buttons["back"].tap()
        }
        keepPicture("home", of: app)
        press("new-game", in: app)
        press("Friend", in: app)
        press("start", in: app)
        expect("Black to play", in: app)

        let center = app.descendants(matching: .any)["board"].firstMatch
            .coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5))
        center.tap()
        expect("E5", in: app)
        XCUIDevice.shared.orientation = .landscapeLeft
        expect("E5", in: app)
        keepPicture("landscape", of: app)
        XCUIDevice.shared.orientation = .portrait
        center.tap()
        expect("White to play", in: app)
        keepPicture("game", of: app)

        app.terminate()
        app.launch()
        expect("White to play", in: app)
    }

    @MainActor
    private func keepPicture(_ name: String, of app: XCUIApplication) {
        let picture = XCTAttachment(screenshot: app.screenshot())
        (picture.name, picture.lifetime) = (name, .keepAlways)
        add(picture)
    }

    @MainActor
    private func press(_ name: String, in app: XCUIApplication) {
        XCTAssertTrue(app.buttons[name].waitForExistence(timeout: 30), "no button \(name)")
        app.buttons[name].tap()
    }

    @MainActor
    private func expect(_ words: String, in app: XCUIApplication) {
        let status = app.staticTexts.matching(identifier: "status")
            .matching(NSPredicate(format: "label CONTAINS %@", words)).firstMatch
        XCTAssertTrue(status.waitForExistence(timeout: 30), "the status lacks \(words)")
    }
}
