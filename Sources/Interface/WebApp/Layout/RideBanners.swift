import LiveRide
import People
import Riding
import TextFormats

/// On every page: a ride that is not saved, and the way to each ride under way.
struct RideBanners: View {
    let storageProblem: StorageProblem?
    let rides: [HubSnapshot]
    let viewer: Person

    var body: Markup {
        if let storageProblem {
            for ride in storageProblem.finishedRides {
                UnsavedRideBanner(ride: ride, problem: storageProblem)
            }
        }
        for own in rides where own.person.id == viewer.id {
            RideBanner(state: state(of: own), text: own.ride.title ?? "", path: "/ride", label: "Go to the ride")
        }
        others
    }

    @ViewBuilder private var others: Markup {
        let others = rides.filter { $0.person.id != viewer.id }
        if let only = others.first, rides.count == 1 {
            let text = "\(only.ride.title ?? "") (\(only.person.name))"
            RideBanner(state: state(of: only), text: text, path: "/ride", label: "Go to the ride")
        } else if !others.isEmpty {
            let names = others.map(\.person.name).joined(separator: ", ")
            RideBanner(state: "Also here", text: names, path: "/rides", label: "See everyone", style: [])
        }
    }

    private func state(of snapshot: HubSnapshot) -> String {
        switch snapshot.ride.state {
        case .idle, .ready: "Ready to \(snapshot.ride.sport.words.verb)"
        case .riding: snapshot.ride.sport.words.doing
        case .paused: "Paused"
        }
    }
}

private struct RideBanner: View {
    let state: String
    let text: String
    let path: String
    let label: String
    var style = ButtonStyle.primary

    var body: Markup {
        A(.class("banner"), .href(path)) {
            Span {
                B { "\(state):" }
                " \(text)"
            }
            Span(.button(style)) { label }
        }
    }
}

private struct UnsavedRideBanner: View {
    let ride: RideTicket
    let problem: StorageProblem

    var body: Markup {
        Div(.class("banner alarm"), .role("alert")) {
            Span {
                B { "The ride of \(ride.openedAt.clockText) is not saved yet." }
                " \(problem.message) paincave keeps trying; leave it running."
            }
            A(.button(), .href("/ride/unsaved.fit?ride=\(ride.id)"), .flag("download")) { "Download it" }
        }
    }
}
