import HoshiCore
import HoshiKit
import UIKit
import UniformTypeIdentifiers

/// Alerts, the share sheet and the file picker, one at a time.
@MainActor
final class Dialogs: NSObject, UIDocumentPickerDelegate {
    private weak var host: UIViewController?
    private let model: AppModel
    private var presentation: Task<Void, any Error>?

    init(host: UIViewController, model: AppModel) {
        self.host = host
        self.model = model
        super.init()
    }

    func ask(_ prompt: Prompt?) {
        guard let prompt else { return show(nil) }
        let alert = UIAlertController(
            title: prompt.title, message: prompt.text, preferredStyle: .alert)
        for control in prompt.controls {
            let harmless: UIAlertAction.Style = control.event == .dismiss ? .cancel : .default
            let style = control.isDestructive ? .destructive : harmless
            let action = UIAlertAction(title: control.label, style: style) { [model] _ in
                model.answer(with: control)
            }
            alert.addAction(action)
        }
        show(alert)
    }

    func share(_ record: SharedRecord) {
        let items: [Any] =
            switch record {
            case .file(let file): [file]
            case .text(let text): [text]
            }
        let sheet = UIActivityViewController(activityItems: items, applicationActivities: nil)
        // On an iPad the sheet is a popover, and one without an anchor ends the app.
        if let popover = sheet.popoverPresentationController, let view = host?.view {
            popover.sourceView = view
            popover.sourceRect = CGRect(
                x: view.bounds.midX, y: view.bounds.midY, width: 0, height: 0)
            popover.permittedArrowDirections = []
        }
        show(sheet)
    }

    /// Any file may be chosen: the core knows a record by its content, not by its name.
    func pick(several: Bool) {
        let picker = UIDocumentPickerViewController(forOpeningContentTypes: [.data])
        picker.allowsMultipleSelection = several
        picker.delegate = self
        show(picker)
    }

    func documentPicker(
        _ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]
    ) {
        if controller.allowsMultipleSelection {
            model.open(all: urls, access: coordinatedAccess)
        } else if let file = urls.first {
            model.open(file, access: coordinatedAccess)
        }
    }

    /// UIKit drops a presentation that is asked for during another, as when a bad file is refused
    /// while the picker still slides away. So this waits for the stage to clear.
    private func show(_ controller: UIViewController?) {
        presentation?.cancel()
        presentation = Task { [weak host] in
            try Task.checkCancellation()
            while let host, host.presentedViewController != nil || host.view.window == nil {
                if let old = host.presentedViewController {
                    if !old.isBeingPresented && !old.isBeingDismissed {
                        host.dismiss(animated: true)
                    }
                }
                try await Task.sleep(nanoseconds: 50_000_000)
            }
            try Task.checkCancellation()
            if let controller { host?.present(controller, animated: true) }
        }
    }
}
