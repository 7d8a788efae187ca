import HoshiCore
import HoshiKit
import SwiftUI
import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var model: AppModel?

    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession,
        options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let windowScene = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: windowScene)
        launch()
        window?.makeKeyAndVisible()
        open(connectionOptions.urlContexts)
    }

    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        open(contexts)
    }

    func sceneWillEnterForeground(_ scene: UIScene) {
        if model == nil {
            // The user may have made room on the disk meanwhile.
            launch()
        }
        model?.enterForeground()
    }

    func sceneDidBecomeActive(_ scene: UIScene) {
        window?.rootViewController?.view.setNeedsLayout()
    }

    func sceneDidEnterBackground(_ scene: UIScene) {
        model?.enterBackground()
    }

    func windowScene(
        _ windowScene: UIWindowScene, didUpdate previousCoordinateSpace: any UICoordinateSpace,
        interfaceOrientation previousInterfaceOrientation: UIInterfaceOrientation,
        traitCollection previousTraitCollection: UITraitCollection
    ) {
        window?.rootViewController?.view.setNeedsLayout()
    }

    private func launch() {
        do {
            let model = try AppModel(folders: .standard, launch: .standard)
            self.model = model
            window?.rootViewController = RootController(model: model)
        } catch {
            window?.rootViewController = UIHostingController(rootView: FailureView(failure: error))
        }
    }

    private func open(_ contexts: Set<UIOpenURLContext>) {
        model?.receive(contexts.map(\.url), access: coordinatedAccess)
    }
}
