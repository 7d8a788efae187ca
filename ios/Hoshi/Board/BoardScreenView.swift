import HoshiCore
import HoshiKit
import SwiftUI

/// Any screen with a board. It covers the window, and each part goes where the core says.
struct BoardScreenView: View {
    let board: BoardScreen
    let flipBook: FlipBook?
    let title: String
    let palette: Palette
    let model: AppModel

    var body: some View {
        ZStack {
            bar
            panels
            status
            extras
            controls
            strips
            stones
        }
        .font(.system(size: CGFloat(board.textSize), weight: .semibold))
        .environment(\.layoutDirection, .leftToRight)
        .accessibilityElement(children: .contain)
        .accessibilityAction(.escape) { model.send(.back) }
        .ignoresSafeArea()
    }

    @ViewBuilder
    private var bar: some View {
        Text(title)
            .foregroundStyle(Color(argb: palette.text))
            .lineLimit(1)
            .minimumScaleFactor(0.7)
            .accessibilityAddTraits(.isHeader)
            .placed(in: board.titleFrame)
        ForEach(board.toolbar, id: \.control.id) { placed in
            BarButton(control: placed.control, palette: palette, model: model)
                .placed(in: placed.frame)
        }
    }

    private var panels: some View {
        ForEach(board.players, id: \.side) { player in
            PanelView(player: player, model: model).placed(in: player.frame)
        }
    }

    private var status: some View {
        Text(board.status.text)
            .fontWeight(board.status.alert ? .semibold : .regular)
            .foregroundStyle(Color(argb: board.status.alert ? palette.danger : palette.text))
            .multilineTextAlignment(.center)
            .lineLimit(2)
            .minimumScaleFactor(0.6)
            .accessibilityIdentifier("status")
            .placed(in: board.status.frame)
    }

    @ViewBuilder
    private var extras: some View {
        if let details = board.details {
            DetailsView(groups: details.groups, palette: palette, model: model)
                .id(details.page)
                .placed(in: details.frame)
        }
        if let graph = board.graph {
            ShapesView(shapes: graph.shapes, frame: graph.frame)
                .accessibilityElement(children: .ignore)
                .accessibilityLabel(graph.description)
                .placed(in: graph.frame)
        }
        if let scrubber = board.scrubber {
            ScrubberView(scrubber: scrubber, spokenValue: title, model: model)
                .placed(in: scrubber.frame)
        }
    }

    private var controls: some View {
        ForEach(board.controls, id: \.control.id) { placed in
            ControlButton(
                control: placed.control, symbol: placed.control.symbol, palette: palette,
                model: model
            )
            .lineLimit(1)
            .minimumScaleFactor(0.6)
            .placed(in: placed.frame)
        }
    }

    private var strips: some View {
        ForEach(board.strips, id: \.id) { strip in
            StripView(strip: strip, model: model).placed(in: strip.frame)
        }
    }

    /// VoiceOver comes to it last, or the buttons would be up to 361 swipes away.
    private var stones: some View {
        ShapesView(shapes: flipBook?.still(of: board.shapes) ?? board.shapes, frame: board.frame)
            .overlay(motion)
            .accessibilityHidden(true)
            .overlay(BoardInput(board: board, model: model))
            .accessibilitySortPriority(-1)
            .placed(in: board.frame)
    }

    /// Only this is drawn for each frame. With no motion there is no timeline to wake the app.
    @ViewBuilder
    private var motion: some View {
        if let flipBook {
            TimelineView(.animation) { moment in
                ShapesView(shapes: flipBook.shapes(at: moment.date), frame: board.frame)
            }
        }
    }
}

extension View {
    /// An empty frame is the core's way to say that there is no room.
    @ViewBuilder
    func placed(in place: Frame) -> some View {
        let rect = CGRect(place)
        if place.width > 0 && place.height > 0 {
            frame(width: rect.width, height: rect.height).position(x: rect.midX, y: rect.midY)
        }
    }
}
