import HoshiCore
import HoshiKit
import SwiftUI
import UIKit

/// Lies over the drawn board. SwiftUI's gestures do not tell of each finger, as the core needs.
struct BoardInput: UIViewRepresentable {
    let board: BoardScreen
    let model: AppModel

    func makeUIView(context: Context) -> BoardInputView {
        BoardInputView(board: board, model: model)
    }

    func updateUIView(_ uiView: BoardInputView, context: Context) {
        uiView.show(board)
    }
}
