import Routes
import TextFormats

/// A real place's hills: where they are from, or how to get them.
struct GroundCard: View {
    let card: CourseCard
    /// Nil if it has none.
    let status: GroundStatus?
    /// Those whose height files it needs.
    let squares: [DegreeSquare]
    /// A route whose file had no heights.
    let isFlatRoute: Bool
    /// The server that would be asked. Nil if none can be.
    let host: String?

    var body: Markup {
        if card.sharing.isOwn {
            Card(title: "Real hills", id: "ground") {
                if let status {
                    switchButton(status)
                } else {
                    P { benefit }
                }
                waysToGetThem
            }
        } else if let status, status.isUsed {
            P {
                Small { TerrainCredit(source: status.source) }
            }
        }
    }

    private var path: String { Paths.course(card.id) + "/ground" }

    private var fetchLabel: String {
        switch status?.source {
        case nil: "Fetch heights"
        case .files: "Fetch them instead"
        case .tiles: "Fetch them again"
        }
    }

    private var benefit: String {
        if card.kind == .city {
            return "This city is ridden flat. With real heights it gets its hills, and you feel them."
        }
        if isFlatRoute { return "This route has no heights, so it is ridden flat. The land can give it its own." }
        return "The land beside this road is made up. With real heights you see its own mountains."
    }

    @ViewBuilder private func switchButton(_ status: GroundStatus) -> Markup {
        P {
            status.isUsed ? "It stands on real ground. " : "Its real ground is switched off. "
            Small { TerrainCredit(source: status.source) }
        }
        Actions {
            let label = status.isUsed ? "Switch it off" : "Switch it on"
            PostButton(label, to: path + "/use", values: ["is": status.isUsed ? "" : "yes"])
        }
    }

    @ViewBuilder private var waysToGetThem: Markup {
        if let host {
            MutedText("Fetching tells \(host) where this place lies, to within a few kilometres.")
            Actions { PostButton(fetchLabel, to: path) }
        }
        if status == nil {
            MutedText("With nothing fetched, drop \(squares.fileNames) on this page.")
        }
    }
}
