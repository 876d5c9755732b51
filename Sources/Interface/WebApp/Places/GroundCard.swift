import Quantities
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
    /// The route that was made from this flat one.
    let hillyCopy: CourseID?
    /// The server that would be asked. Nil if none can be.
    let host: String?

    var body: Markup {
        if let hillyCopy {
            Card(title: "Real hills", id: "ground") {
                P { "This is the flat version, kept for the times that you set on it." }
                Actions { LinkButton("Open the one with hills", to: Paths.course(hillyCopy)) }
            }
        } else if card.sharing.isOwn {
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

    private var switchedOff: String {
        card.kind == .city ? "It is ridden flat. " : "The land beside it is made up. The road keeps its heights. "
    }

    private var fetchLabel: String {
        switch status?.source {
        case nil: "Fetch heights"
        case .files: "Fetch heights instead"
        case .tiles: "Fetch heights again"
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
            status.isUsed ? "It stands on real ground. " : switchedOff
            Small { TerrainCredit(source: status.source) }
        }
        Actions {
            let verb = status.isUsed ? "Hide" : "Show"
            let scenery = card.kind == .city ? "hills" : "landscape"
            PostButton("\(verb) the real \(scenery)", to: path + "/use", values: ["is": status.isUsed ? "" : "yes"])
        }
    }

    @ViewBuilder private var waysToGetThem: Markup {
        if let host {
            MutedText("Fetching tells \(host) where this place lies, to within a few kilometres.")
            Actions { PostButton(fetchLabel, to: path) }
        }
        if status == nil {
            MutedText("Heights can also come from SRTM files, which tell nobody. It needs \(squares.fileNames).")
            Actions { ImportButtons() }
        }
    }
}
