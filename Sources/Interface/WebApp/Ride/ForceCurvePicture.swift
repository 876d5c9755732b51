import Plots
import Quantities
import Sensors
import TextFormats

/// The last stroke's force on the handle, over the one before.
struct ForceCurvePicture: View {
    private static let newtonsPerPound = 4.448_222

    let curve: ForceCurve?
    let units: UnitSystem

    var body: Markup {
        H2 {
            "Force"
            if let peak = curve?.pounds.max() {
                " · peak \(text(pounds: peak))"
            }
        }
        curve.flatMap { ForceChart.make($0.pounds, before: $0.earlierPounds) }?.thumbnail
    }

    private func text(pounds: Int) -> String {
        switch units {
        case .metric: "\(Figure.whole(Double(pounds) * Self.newtonsPerPound)) N"
        case .imperial: "\(pounds) lb"
        }
    }
}
