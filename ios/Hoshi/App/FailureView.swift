import HoshiKit
import SwiftUI

/// Stands in for the whole app when the saved games cannot be opened.
struct FailureView: View {
    let failure: LaunchFailure

    var body: some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 12) {
                Text(failure.title).font(.title2).accessibilityAddTraits(.isHeader)
                Text(failure.text)
            }
            .padding(24)
        }
    }
}
