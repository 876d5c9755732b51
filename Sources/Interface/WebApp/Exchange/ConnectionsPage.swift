import Activities
import Exchange
import Quantities
import TextFormats

private let path = ConnectionRoutes.path

struct ConnectionsPage: View {
    let status: Connections.Status
    let concept2Failure: String?
    let queue: DeliveryQueue

    var body: Markup {
        PageHeading("Connections", back: "/settings")
        EasiestWays()
        Div(.class("columns")) {
            Stack {
                IntervalsCard(hasKey: status.hasIntervalsKey)
                Concept2Card(hasToken: status.hasConcept2Token, failure: concept2Failure)
                ExportFolderCard(folder: status.exportFolder)
            }
            Stack {
                HealthCard(hasToken: status.hasShortcutToken)
                Card(title: "On their way") {
                    LiveRegion(path: "\(path)/queue") { queue }
                }
            }
        }
    }
}

private struct IntervalsCard: View {
    let hasKey: Bool

    var body: Markup {
        Card(title: "intervals.icu") {
            P(.class("muted")) {
                "Sends each ride that you make from now on, brings in your outdoor rides, "
                "and puts your planned workouts on the calendar. "
                if hasKey {
                    Tag("On", tone: .good)
                }
            }
            Form(.posts(to: "\(path)/intervals"), .class("stack")) {
                TextField(
                    label: hasKey ? "New API key" : "API key",
                    name: "key",
                    hint: "Under Developer Settings in intervals.icu.",
                    attributes: [.type("password"), .flag("required")]
                )
                Actions {
                    SubmitButton(hasKey ? "Change the key" : "Switch on")
                }
            }
            Actions {
                if hasKey {
                    PostButton("Fetch now", to: "\(path)/fetch")
                    PostButton("Switch off", to: "\(path)/intervals")
                }
            }
        }
    }
}

private struct ExportFolderCard: View {
    let folder: String?

    var body: Markup {
        Card(title: "Export folder") {
            Form(.posts(to: "\(path)/folder"), .class("stack")) {
                TextField(
                    label: "Folder",
                    name: "folder",
                    value: folder ?? "",
                    hint: "Receives each finished ride as a FIT file. Empty is off."
                )
                Actions {
                    SubmitButton("Save")
                }
            }
        }
    }
}

private struct HealthCard: View {
    let hasToken: Bool

    var body: Markup {
        Card(title: "Apple Health") {
            P(.class("muted")) {
                "An iPhone Shortcut can log your workouts in Health, and bring back the Watch's heart rate. "
                "It needs the token, which is shown only once, and paincave open to the network. "
                "A token that is made on an https page works only at the https address. "
                "The manual's page on Apple Health builds it step by step. "
                if hasToken {
                    Tag("A token exists", tone: .good)
                }
            }
            Form(.posts(to: "\(path)/shortcut"), .class("stack")) {
                Actions {
                    SubmitButton(hasToken ? "Make a new token" : "Make a token")
                    if hasToken {
                        Button(.button(.danger), .name("revoke"), .value("yes")) { "Revoke" }
                    }
                }
            }
        }
    }
}

/// The rides that have not arrived, each with its last failure.
struct DeliveryQueue: View {
    let waiting: [Connections.Waiting]
    let fetchFailure: String?

    var body: Markup {
        if let fetchFailure {
            P(.class("complaint")) { "From intervals.icu: \(fetchFailure)" }
        }
        if waiting.isEmpty {
            MutedText("No ride is waiting to be sent.")
        }
        UL(.class("rows")) {
            for ride in waiting {
                WaitingRide(header: ride.entry.header, delivery: ride.delivery)
            }
        }
        Actions {
            if !waiting.isEmpty {
                PostButton("Try again now", to: "\(path)/retry")
            }
        }
    }
}

private struct WaitingRide: View {
    let header: ActivityHeader
    let delivery: Delivery

    var body: Markup {
        let target = delivery.target == .folder ? "the folder" : "intervals.icu"
        LI {
            Div(.class("grow")) {
                B { header.title }
                ", \(header.localStart.day.shortText), to \(target)"
                if let failure = delivery.failure {
                    P(.class("complaint")) { failure }
                } else {
                    MutedText("Waiting")
                }
            }
        }
    }
}
