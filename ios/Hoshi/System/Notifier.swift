import BackgroundTasks
import HoshiCore
import HoshiKit
import UIKit
import UserNotifications

/// Checks for notices when the system grants a background refresh, and shows them.
final class Notifier: NSObject, UNUserNotificationCenterDelegate {
    /// Info.plist lists it.
    private static let task = "app.hoshi.notices"
    private static let interval: TimeInterval = 15 * 60

    /// It must be called before the launch ends.
    func register() {
        UNUserNotificationCenter.current().delegate = self
        BGTaskScheduler.shared.register(forTaskWithIdentifier: Self.task, using: nil) { refresh in
            // First, since the system may not let the check end.
            Self.schedule()
            let work = Task { refresh.setTaskCompleted(success: await Self.check()) }
            refresh.expirationHandler = { work.cancel() }
        }
    }

    static func start() async -> Bool {
        let center = UNUserNotificationCenter.current()
        let isAllowed = (try? await center.requestAuthorization(options: [.alert, .sound])) == true
        if isAllowed { schedule() }
        return isAllowed
    }

    static func stop() {
        BGTaskScheduler.shared.cancel(taskRequestWithIdentifier: task)
    }

    private static func schedule() {
        let request = BGAppRefreshTaskRequest(identifier: task)
        request.earliestBeginDate = Date(timeIntervalSinceNow: interval)
        try? BGTaskScheduler.shared.submit(request)
    }

    private static func check() async -> Bool {
        let locale = LaunchOptions.standard.locale
        guard let report = await checkForNotices(in: .standard, locale: locale) else {
            return false
        }
        if !report.goesOn { stop() }
        for notice in report.notifications {
            let content = UNMutableNotificationContent()
            (content.title, content.body, content.sound) = (notice.title, notice.text, .default)
            let request = UNNotificationRequest(
                identifier: notice.link, content: content, trigger: nil)
            try? await UNUserNotificationCenter.current().add(request)
        }
        return true
    }

    func userNotificationCenter(
        _ center: UNUserNotificationCenter, didReceive response: UNNotificationResponse,
        withCompletionHandler completionHandler: @escaping () -> Void
    ) {
        if let link = URL(string: response.notification.request.identifier) {
            Task { @MainActor in follow(link) }
        }
        completionHandler()
    }
}

/// It comes back to the scene as any link of Hoshi's does.
@MainActor
private func follow(_ link: URL) {
    UIApplication.shared.open(link)
}
