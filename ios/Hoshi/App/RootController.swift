import HoshiCore
import HoshiKit
import SwiftUI
import UIKit

/// Holds the SwiftUI views, and tells the core about the window and the keyboard.
final class RootController: UIViewController {
    private let model: AppModel
    private let store: Store
    private let power: PowerWatch
    private let haptics = Haptics()
    private let speaker = Speaker()
    private lazy var dialogs = Dialogs(host: self, model: model)

    init(model: AppModel) {
        self.model = model
        store = Store(trail: model.trail)
        power = PowerWatch(model: model)
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        let content = UIHostingController(rootView: RootView(store: store, model: model))
        addChild(content)
        content.view.frame = view.bounds
        content.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.addSubview(content.view)
        content.didMove(toParent: self)

        let changes = [
            UIAccessibility.voiceOverStatusDidChangeNotification,
            UIAccessibility.switchControlStatusDidChangeNotification,
            UIAccessibility.reduceMotionStatusDidChangeNotification,
            UIContentSizeCategory.didChangeNotification,
        ]
        for name in changes {
            NotificationCenter.default.addObserver(
                self, selector: #selector(surroundingsChanged), name: name, object: nil)
        }
        power.start()
        model.shell = self
    }

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        becomeFirstResponder()
    }

    // MARK: The window

    override var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }

    override func viewSafeAreaInsetsDidChange() {
        super.viewSafeAreaInsetsDidChange()
        view.setNeedsLayout()
    }

    /// Whatever changes about the window asks for a layout, so this is the one place that reports.
    override func viewWillLayoutSubviews() {
        super.viewWillLayoutSubviews()
        model.resize(to: Viewport(of: view))
        let stepsThroughElements =
            UIAccessibility.isVoiceOverRunning || UIAccessibility.isSwitchControlRunning
        model.configure(dark: systemIsDark, screenReader: stepsThroughElements)
        model.allowMotion(!UIAccessibility.isReduceMotionEnabled)
        matchTheme()
    }

    @objc private func surroundingsChanged() {
        view.setNeedsLayout()
    }

    /// The screen's traits, since the window's are overridden.
    private var systemIsDark: Bool {
        view.window?.screen.traitCollection.userInterfaceStyle == .dark
    }

    /// Gives the system's widgets, dialogs and status bar the theme of the core's palette.
    private func matchTheme() {
        let style: UIUserInterfaceStyle = model.trail.top.palette.dark ? .dark : .light
        if let window = view.window, window.overrideUserInterfaceStyle != style {
            window.overrideUserInterfaceStyle = style
        }
    }

    // MARK: The keyboard

    override var canBecomeFirstResponder: Bool { true }

    /// A key command repeats while its key is held, so only the arrows are commands.
    override var keyCommands: [UIKeyCommand]? {
        bindings.filter(\.repeats).map { binding in
            let command = UIKeyCommand(
                input: binding.input, modifierFlags: [], action: #selector(arrowPressed))
            command.wantsPriorityOverSystemBehavior = true
            return command
        }
    }

    @objc private func arrowPressed(_ command: UIKeyCommand) {
        for binding in bindings where binding.input == command.input {
            model.send(.key(key: binding.key))
        }
    }

    /// Called once, however long a key is held.
    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let typed = presses.compactMap(\.key).filter { $0.modifierFlags.isEmpty }
            .map(\.charactersIgnoringModifiers)
        guard let binding = bindings.first(where: { !$0.repeats && typed.contains($0.input) })
        else { return super.pressesBegan(presses, with: event) }
        model.send(.key(key: binding.key))
    }

    private var bindings: [KeyBinding] {
        presentedViewController == nil ? KeyBinding.all(on: model.trail.top) : []
    }
}

extension RootController: Shell {
    func draw(_ trail: Trail) {
        store.trail = trail
        UIApplication.shared.isIdleTimerDisabled = trail.top.keepsAwake
        matchTheme()
    }

    func animate(_ flipBook: FlipBook?) { store.flipBook = flipBook }
    func ask(_ prompt: Prompt?) { dialogs.ask(prompt) }
    func share(_ record: SharedRecord) { dialogs.share(record) }
    func pickFile() { dialogs.pick(several: false) }
    func pickFiles() { dialogs.pick(several: true) }
    func visit(_ link: URL) { UIApplication.shared.open(link) }
    func startNotices() async -> Bool { await Notifier.start() }
    func stopNotices() { Notifier.stop() }
    func vibrate(_ cue: HapticCue) { haptics.play(cue) }
    func play(_ cue: SoundCue) { speaker.play(cue) }

    var clipboard: String {
        get { UIPasteboard.general.string ?? "" }
        set { UIPasteboard.general.string = newValue }
    }

    func png(of picture: Picture) -> Data? {
        let drawing = ShapesView(shapes: picture.shapes, frame: picture.frame)
        return ImageRenderer(content: drawing).uiImage?.pngData()
    }

    /// Queued, or the computer's answer would cut the player's own move short.
    func announce(_ text: String) {
        let speech = NSAttributedString(
            string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
        UIAccessibility.post(notification: .announcement, argument: speech)
    }
}
