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

    /// Opens the saved games, at the board that was showing when the process last ended.
    public init(folders: Folders, launch: LaunchOptions) throws(LaunchFailure) {
        do {
            core = try Hoshi(folder: folders.games.path, launch: launch, listener: mailbox)
        } catch {
            throw LaunchFailure(error)
        }
        self.folders = folders
        trail = Trail(home: core.view())
        mailbox.onArrival { [weak self] in self?.deliver() }
        folders.packedNetwork().map(send)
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
        apply(.open(screen: path.last ?? .home))
    }

    /// A button of the prompt was pressed, which closed its dialog.
    public func answer(with control: Control) {
        shownPrompt = nil
        apply(control.event)
        // A failure that repeats leaves the view as it was, yet needs a new dialog.
        updatePrompt()
    }

    private func deliver() {
        guard let delivery = mailbox.take() else { return }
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

    private func perform(_ effect: Effect) {
        switch effect {
        case .sound(let cue): shell?.play(cue)
        case .haptic(let cue): shell?.vibrate(cue)
        case .announce(let text): shell?.announce(text)
        case .share(let fileName, _, let text): shell?.share(folders.offer(text, as: fileName))
        case .pickFile: shell?.pickFile()
        case .shareLink(let url): shell?.share(.text(url))
        case .openLink(let url): if let link = URL(string: url) { shell?.visit(link) }
        case .courier(let order): http.carry(order)
        }
    }
}
