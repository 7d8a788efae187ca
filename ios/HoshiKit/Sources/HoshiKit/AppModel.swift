import Foundation
import HoshiCore

/// The core as the main thread sees it. Releasing it ends the core's threads.
@MainActor
public final class AppModel {
    /// The screen that is showing, and those beneath it.
    public private(set) var trail: Trail

    /// Told of the current view and prompt when it is set, and of every change after that.
    public weak var shell: (any Shell)? {
        didSet {
            shownPrompt = nil
            shell?.draw(trail)
            updatePrompt()
        }
    }

    let core: Hoshi
    let folders: Folders
    let files = DispatchQueue(label: "hoshi-files", qos: .userInitiated)
    private let mailbox = Mailbox()
    private lazy var http = HttpClient { [weak self] event in self?.send(event) }
    private var shownPrompt: Prompt?
    private var viewport: Viewport?
    private var environment: Environment?
    private var allowsMotion: Bool?
    private var listsPoints = false
    /// Set while a motion plays.
    private(set) var motionEnd: Task<Void, any Error>?

    /// Opens the saved games, at the board that was showing when the process last ended.
    public init(folders: Folders, launch: LaunchOptions) throws(LaunchFailure) {
        let assets = BundledFiles(folder: folders.resources)
        do {
            core = try Hoshi.withAssets(
                folder: folders.games.path, launch: launch, listener: mailbox, assets: assets)
        } catch {
            throw LaunchFailure(error)
        }
        self.folders = folders
        trail = Trail(home: core.view())
        mailbox.onArrival { [weak self] in self?.deliver() }
        assets.packedNetwork().map(send)
        send(.supplyServer(address: builtInServer(), isOwnSite: false))
        apply(.restore)
    }

    /// Returns at once. The view follows on a later turn of the main queue.
    public func send(_ event: Event) {
        core.dispatch(event: event)
    }

    /// Waits for the event's view, though never for the computer. A switch or a navigation stack
    /// reads its value straight back, and would jump if it found the old one.
    public func apply(_ event: Event) {
        core.dispatch(event: event)
        core.waitForEvents()
        deliver()
    }

    /// Returns whether the view changed. If not, the core may have dropped the press as half of a
    /// double tap, and a widget that has moved by itself must go back.
    @discardableResult
    public func press(_ control: Control) -> Bool {
        let before = trail.top
        apply(.press(id: control.id))
        return trail.top != before
    }

    /// Waits, so that no later view has an older text. A text that differs is then the core's own.
    public func edit(_ field: NameField, to text: String) {
        apply(.edit(field: field, text: text))
    }

    /// Waits, so that no frame of a rotation has the old layout. Every layout pass may call it.
    public func resize(to viewport: Viewport) {
        guard viewport != self.viewport else { return }
        self.viewport = viewport
        apply(.resize(viewport: viewport))
    }

    /// Every layout pass may call it.
    public func configure(dark: Bool, screenReader: Bool, timeZone: TimeZone = .current) {
        let environment = Environment(
            locale: Locale.preferredTag, dark: dark, screenReader: screenReader,
            utcOffsetMinutes: Int32(timeZone.secondsFromGMT() / 60))
        guard environment != self.environment else { return }
        self.environment = environment
        apply(.configure(environment: environment))
    }

    /// Every layout pass may call it.
    public func allowMotion(_ on: Bool) {
        guard on != allowsMotion else { return }
        allowsMotion = on
        send(.allowMotion(on: on))
    }

    /// From now on, boards come with their points. Every query of the board's elements may call it.
    public func listPoints() {
        guard !listsPoints else { return }
        listsPoints = true
        send(.listPoints(on: true))
    }

    /// Stops the search. It waits for the disk, since the process may be suspended next.
    public func enterBackground() {
        apply(.background)
    }

    public func enterForeground() {
        send(.foreground)
    }

    /// The system's own back button or gesture has left this path on the screen.
    public func navigate(to path: [Screen]) {
        guard path != trail.path else { return }
        apply(path.count + 1 == trail.path.count ? .back : .open(screen: path.last ?? .home))
    }

    /// A button of the prompt was pressed, which closed its dialog.
    public func answer(with control: Control) {
        shownPrompt = nil
        press(control)
        // A press that is dropped, or a failure that repeats, changes no view yet needs a dialog.
        updatePrompt()
    }

    private func deliver() {
        guard let delivery = mailbox.take() else { return }
        if delivery.views.contains(where: { $0.screen != trail.top.screen }) { animate(nil) }
        for view in delivery.views { trail.show(view) }
        shell?.draw(trail)
        updatePrompt()
        for effect in delivery.effects { perform(effect) }
    }

    private func updatePrompt() {
        guard trail.top.prompt != shownPrompt else { return }
        shownPrompt = trail.top.prompt
        shell?.ask(shownPrompt)
    }

    private func animate(_ flipBook: FlipBook?) {
        guard flipBook != nil || motionEnd != nil else { return }
        motionEnd?.cancel()
        motionEnd = flipBook.map { playing in
            Task { [weak self] in
                try await Task.sleep(nanoseconds: UInt64(playing.millis) * 1_000_000)
                try Task.checkCancellation()
                self?.animate(nil)
            }
        }
        shell?.animate(flipBook)
    }

    private func perform(_ effect: Effect) {
        switch effect {
        case .sound(let cue): shell?.play(cue)
        case .haptic(let cue): shell?.vibrate(cue)
        case .announce(let text): shell?.announce(text)
        case .share(let fileName, _, let text): share(text, as: fileName)
        case .shareFile(let fileName, _, let bytes): share(bytes, as: fileName)
        case .sharePicture(let fileName, let picture): share(shell?.png(of: picture), as: fileName)
        case .pickFile: shell?.pickFile()
        case .pickFiles: shell?.pickFiles()
        case .copy(let text): shell?.clipboard = text
        case .readClipboard: send(.pasted(text: shell?.clipboard ?? ""))
        case .shareLink(let url): shell?.share(.text(url))
        case .openLink(let url): if let link = URL(string: url) { shell?.visit(link) }
        case .askForNotices:
            Task {
                let isAllowed = await shell?.startNotices() == true
                send(isAllowed ? .noticesAllowed(push: nil) : .noticesDenied)
            }
        case .stopNotices: shell?.stopNotices()
        case .courier(let order): http.carry(order)
        case .motion(let motion):
            if case .board = trail.top.content { animate(FlipBook(motion, start: Date())) }
        }
    }
}
