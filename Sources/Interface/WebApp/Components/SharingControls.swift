import Quantities
import TextFormats

/// Shares a workout, a route or a city with the house. Someone who lives alone sees nothing of it.
struct SharingControl: View {
    let sharing: Sharing
    /// Of the thing's page.
    let path: String
    let livesAlone: Bool

    var body: Markup {
        switch sharing {
        case .personal where !livesAlone:
            PostButton("Share with the house", to: path + "/share", values: ["is": "yes"])
        case .withHouse:
            PostButton("Shared with the house", to: path + "/share", style: .chosen, icon: .check)
        case .from(let owner):
            Tag("From \(owner)")
        case .personal, .builtIn:
            ""
        }
    }
}

extension Notice {
    init(isShared: Bool) {
        self.init(isShared ? "Everyone here can ride it now." : "Only you see it now.")
    }
}
