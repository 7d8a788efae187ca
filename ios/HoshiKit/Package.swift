// swift-tools-version: 6.0

import PackageDescription

// `./x ios` and `./x test ios` write the Generated folder. The tests name the folder of a core
// that was built for the host; an app links the XCFramework.
let hostCore = Context.environment["HOSHI_HOST_CORE"]

let ffi: Target =
    hostCore == nil
    ? .binaryTarget(name: "HoshiCoreFFI", path: "Generated/HoshiCoreFFI.xcframework")
    : .systemLibrary(name: "HoshiCoreFFI", path: "Generated/HoshiCoreFFI")

let linking: [LinkerSetting]? = hostCore.map { folder in
    [
        .linkedLibrary("hoshi_ffi"),
        .unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]),
    ]
}

let package = Package(
    name: "HoshiKit",
    platforms: [.iOS(.v16), .macOS(.v13)],
    products: [.library(name: "HoshiKit", targets: ["HoshiKit", "HoshiCore"])],
    targets: [
        ffi,
        .target(
            name: "HoshiCore",
            dependencies: ["HoshiCoreFFI"],
            path: "Generated/HoshiCore",
            swiftSettings: [.swiftLanguageMode(.v5)],
            linkerSettings: linking),
        .target(name: "HoshiKit", dependencies: ["HoshiCore"]),
        // On Linux, XCTest's own list of main-actor tests draws warnings in Swift 6 mode.
        .testTarget(
            name: "HoshiKitTests", dependencies: ["HoshiKit"],
            swiftSettings: [.swiftLanguageMode(.v5)]),
        .testTarget(name: "ProjectTests"),
    ]
)
