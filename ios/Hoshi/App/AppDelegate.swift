import UIKit

/// The life cycle is UIKit's, which tells the window's true size and the system's own theme.
/// Info.plist names the scene delegate.
@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    private let notifier = Notifier()

    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        notifier.register()
        return true
    }
}
