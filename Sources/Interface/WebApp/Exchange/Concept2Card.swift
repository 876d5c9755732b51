import TextFormats

struct Concept2Card: View {
    private static let path = ConnectionRoutes.path + "/concept2"

    let hasToken: Bool
    /// Of the last attempt.
    let failure: String?

    var body: Markup {
        Card(title: "Concept2 Logbook") {
            P(.class("muted")) {
                "Brings your results in, once an hour. It only reads, and sends nothing to the Logbook. "
                if hasToken {
                    Tag("On", tone: .good)
                }
            }
            if hasToken, let failure {
                P(.class("complaint")) { failure }
            }
            Form(.posts(to: Self.path), .class("stack")) {
                TextField(
                    label: hasToken ? "New token" : "Token",
                    name: "token",
                    hint: "In the Logbook: Edit Profile, Applications, Concept2 Logbook API integration.",
                    attributes: [.type("password"), .flag("required")]
                )
                Actions {
                    SubmitButton(hasToken ? "Change the token" : "Connect the Logbook")
                }
            }
            Actions {
                if hasToken {
                    PostButton("Fetch results now", to: Self.path + "/fetch")
                    PostButton("Disconnect", to: Self.path)
                }
            }
        }
    }
}
