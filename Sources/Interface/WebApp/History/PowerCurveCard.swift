import Activities
import Physiology
import Plots
import Quantities
import TextFormats

/// The best efforts of the selected stretch, against the rider's best before this ride.
struct PowerCurveCard: View {
    /// Every record gets a dot, but only one of these lengths is put into words.
    private static let announcedSeconds = [5, 15, 30, 60, 120, 300, 600, 1200, 3600]

    let analysis: ActivityAnalysis
    let bestBefore: PowerCurve

    var body: Markup {
        let power = analysis.summariser.series(of: analysis.rows)
        let efforts = DrawnCurve.thinned(power.exactCurve)
        let records = efforts.filter { analysis.isRecord(watts: $0.watts, over: $0.seconds, against: bestBefore) }
        if let chart = chart(of: efforts, marking: records) {
            Card(title: "Power curve") {
                chart.markup
                ChartLegend {
                    LegendEntry(name: "This ride", colour: "warm")
                    LegendEntry(name: "Your best before it", colour: "earlier")
                }
                Actions {
                    for record in records where Self.announcedSeconds.contains(record.seconds) {
                        let duration = Figure.clock(Double(record.seconds))
                        Tag("New record: \(Figure.whole(record.watts)) W for \(duration)", tone: .good)
                    }
                }
            }
        }
    }

    private func chart(of efforts: [PowerCurve.Effort], marking records: [PowerCurve.Effort]) -> Chart? {
        let curves = [
            DrawnCurve("This ride", style: "warm thick", efforts: efforts),
            DrawnCurve("best before", style: "earlier", curve: bestBefore),
        ]
        guard var chart = PowerCurveChart.make(curves) else { return nil }
        for record in records {
            chart.dot(x: Double(record.seconds), y: record.watts, style: "record")
        }
        return chart
    }
}
