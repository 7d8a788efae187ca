import HoshiCore
import HoshiKit
import SwiftUI

struct RootView: View {
    @ObservedObject var store: Store
    let model: AppModel

    var body: some View {
        NavigationStack(path: path) {
            ScreenView(store: store, model: model, screen: .home)
                .navigationDestination(for: Screen.self) { screen in
                    ScreenView(store: store, model: model, screen: screen)
                }
        }
        .tint(Color(argb: store.trail.top.palette.accent))
    }

    private var path: Binding<[Screen]> {
        Binding(get: { store.trail.path }, set: { model.navigate(to: $0) })
    }
}

private struct ScreenView: View {
    @ObservedObject var store: Store
    let model: AppModel
    let screen: Screen

    var body: some View {
        let palette = store.trail.top.palette
        if let view = store.trail.view(of: screen) {
            content(of: view, palette: palette)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .background(Color(argb: palette.background).ignoresSafeArea())
                .navigationTitle(view.title)
                .navigationBarTitleDisplayMode(.inline)
        }
    }

    @ViewBuilder
    private func content(of view: AppView, palette: Palette) -> some View {
        switch view.content {
        case .menu(let page):
            PageView(page: page, palette: palette, model: model)
        case .board(let board):
            // With no back button there is no back swipe, which a drag along the A line would be.
            BoardScreenView(
                board: board, flipBook: screen == store.trail.top.screen ? store.flipBook : nil,
                title: view.title, palette: palette, model: model
            )
            .navigationBarBackButtonHidden(true)
            .toolbar(.hidden, for: .navigationBar)
        }
    }
}
