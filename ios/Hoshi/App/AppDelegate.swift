import UIKit

/// The life cycle is UIKit's, which tells the window's true size and the system's own theme.
/// Info.plist names the scene delegate.
@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}
