import Foundation
import HoshiCore
import HoshiKit

/// Tells the core of the device's heat, and of Low Power Mode.
@MainActor
final class PowerWatch {
    private let model: AppModel

    init(model: AppModel) {
        self.model = model
    }

    func start() {
        // The system tells of a change in heat only once the state has been read.
        report()
        let changes: [Notification.Name] = [
            ProcessInfo.thermalStateDidChangeNotification, .NSProcessInfoPowerStateDidChange,
        ]
        for name in changes {
            NotificationCenter.default.addObserver(
                self, selector: #selector(powerChanged), name: name, object: nil)
        }
    }

    /// These notifications come on any thread.
    @objc private nonisolated func powerChanged() {
        Task { @MainActor in self.report() }
    }

    private func report() {
        let info = ProcessInfo.processInfo
        model.send(.power(heat: heat(info.thermalState), isSaving: info.isLowPowerModeEnabled))
    }

    private func heat(_ state: ProcessInfo.ThermalState) -> Heat {
        switch state {
        case .nominal: .normal
        case .fair: .warm
        default: .hot
        }
    }
}
