import HoshiCore
import HoshiKit
import UIKit

/// Passes touches on raw, since the core finds the taps, drags and pinches. It also holds an
/// element for each point once VoiceOver, Switch Control or Voice Control is in use.
final class BoardInputView: UIView {
    private let model: AppModel
    private var boardFrame: Frame
    private var pointers = Pointers<UITouch>()
    private var points: [PointElement] = []

    init(board: BoardScreen, model: AppModel) {
        self.model = model
        boardFrame = board.frame
        super.init(frame: .zero)
        isMultipleTouchEnabled = true
        accessibilityContainerType = .semanticGroup
        accessibilityIdentifier = "board"
        listenToPointer()
        show(board)
    }

    required init?(coder: NSCoder) { nil }

    /// The elements are kept from move to move, or VoiceOver would lose its place.
    func show(_ board: BoardScreen) {
        boardFrame = board.frame
        accessibilityLabel = board.description
        if points.count != board.points.count {
            points = board.points.map { _ in PointElement(accessibilityContainer: self) }
            accessibilityElements = points.isEmpty ? nil : points
            UIAccessibility.post(notification: .layoutChanged, argument: nil)
        }
        for (element, point) in zip(points, board.points) {
            element.accessibilityLabel = point.label
            element.accessibilityUserInputLabels = [point.name]
            element.accessibilityRespondsToUserInteraction = true
            element.accessibilityFrameInContainerSpace = CGRect(point.frame)
                .offsetBy(dx: CGFloat(-boardFrame.x), dy: CGFloat(-boardFrame.y))
            element.activate = { [model] in model.send(.click(point: point.point)) }
        }
    }

    /// iOS does not say whether Voice Control is on, but only such a service asks this.
    override var isAccessibilityElement: Bool {
        get {
            model.listPoints()
            return points.isEmpty
        }
        set {}
    }

    // MARK: Touches and clicks

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        report(.down, of: touches)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        report(.move, of: touches)
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        report(.up, of: touches)
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        report(.cancel, of: touches)
    }

    private func report(_ action: PointerAction, of touches: Set<UITouch>) {
        for touch in touches {
            let kind: PointerKind = touch.type == .indirectPointer ? .mouse : .finger
            let spot = Spot(touch.location(in: self), in: boardFrame)
            if let event = pointers.event(action, of: touch, kind: kind, at: spot) {
                model.send(event)
            }
        }
    }

    // MARK: Hovering, and a trackpad's gestures

    private func listenToPointer() {
        let pinch = UIPinchGestureRecognizer(target: self, action: #selector(pinched))
        let scroll = UIPanGestureRecognizer(target: self, action: #selector(scrolled))
        scroll.allowedScrollTypesMask = .all
        // Fingers on the screen are left to the core.
        pinch.allowedTouchTypes = []
        scroll.allowedTouchTypes = []
        addGestureRecognizer(pinch)
        addGestureRecognizer(scroll)
        addGestureRecognizer(UIHoverGestureRecognizer(target: self, action: #selector(hovered)))
    }

    @objc private func hovered(_ hover: UIHoverGestureRecognizer) {
        let isOver = hover.state == .began || hover.state == .changed
        model.send(.hovering(over: isOver ? Spot(hover.location(in: self), in: boardFrame) : nil))
    }

    @objc private func pinched(_ pinch: UIPinchGestureRecognizer) {
        let spot = Spot(pinch.location(in: self), in: boardFrame)
        model.send(.zoom(start: spot, end: spot, factor: Float(pinch.scale)))
        pinch.scale = 1
    }

    @objc private func scrolled(_ scroll: UIPanGestureRecognizer) {
        let end = Spot(scroll.translation(in: self), in: boardFrame)
        model.send(.zoom(start: Spot(.zero, in: boardFrame), end: end, factor: 1))
        scroll.setTranslation(.zero, in: self)
    }
}

private final class PointElement: UIAccessibilityElement {
    var activate: (() -> Void)?

    override func accessibilityActivate() -> Bool {
        activate?()
        return true
    }
}
