import Physiology
import Plots
import Quantities
import TextFormats

/// A period's power curve against the best ever. A rider with no curve has no card.
struct BestPowerCard: View {
    private static let listedSeconds = [5, 60, 300, 1200, 3600]

    let period: PowerCurve
    let ever: PowerCurve

    var body: Markup {
        if let chart = PowerCurveChart.make(curves) {
            Card(title: "Best power") {
                chart.markup
                ChartLegend {
                    LegendEntry(name: "This period", colour: "warm")
                    LegendEntry(name: "Ever", colour: "earlier")
                }
                table
                CriticalPowerFigures(model: CriticalPower(period))
            }
        }
    }

    private var curves: [DrawnCurve] {
        [
            DrawnCurve("This period", style: "warm thick", curve: period),
            DrawnCurve("ever", style: "earlier", curve: ever),
        ]
    }

    private var table: DataTable {
        DataTable(label: "Best power by duration", headings: ["For", "This period, W", "Ever, W"]) {
            for seconds in Self.listedSeconds {
                TR {
                    TD { Figure.span(Double(seconds)) }
                    TD {
                        B { Figure.whole(period[seconds]) }
                    }
                    TD { Figure.whole(ever[seconds]) }
                }
            }
        }
    }
}

private struct CriticalPowerFigures: View {
    let model: CriticalPower?

    var body: Markup {
        let wPrimeKilojoules = model.map { $0.wPrimeJoules / 1000 }
        Stats {
            Stat("Critical power", Figure.whole(model?.watts), unit: "W")
            Stat("W′", Figure.decimal(wPrimeKilojoules, places: 1), unit: "kJ")
        }
        if model == nil {
            MutedText("These two need all-out efforts of 3 to 15 minutes in the period.")
        }
    }
}
