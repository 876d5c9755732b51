import Activities
import Plots
import Quantities
import TextFormats

/// Power, heart rate, cadence and W′ balance, one under another. The script "zoom" selects a stretch of them.
struct ChartsOverTime: View {
    private struct TitledChart {
        let title: String
        let chart: Chart
    }

    let analysis: ActivityAnalysis
    let ftp: Watts

    var body: Markup {
        let charts = makeCharts()
        Div(
            .class("timeline"),
            .data("from", String(rows.lowerBound)),
            .data("to", String(rows.upperBound)),
            .data("seconds", String(recording.count)),
            .attribute("tabindex", "0"),
            .role("group"),
            .ariaLabel("Charts over time")
        ) {
            for titled in charts {
                H2 { titled.title }
                titled.chart.markup
            }
        }
        if !charts.isEmpty {
            P(.class("muted")) {
                Small { "Drag across a chart to zoom, or use + and − and the arrow keys." }
            }
        }
    }

    private var rows: Range<Int> { analysis.rows }
    private var recording: Recording { analysis.activity.recording }
    private var sport: Sport { analysis.activity.header.sport }
    private var samples: Summariser { analysis.summariser }

    /// Those that have something to show. All have the same readout.
    private func makeCharts() -> [TitledChart] {
        let balance = WPrimeChart.wholeJoules(analysis.wPrimeBalance ?? [])
        let readout = readout(wPrimeBalance: balance)
        var charts: [TitledChart] = []
        func add(_ title: String, _ chart: Chart?) {
            guard var chart else { return }
            chart.readout = readout
            charts.append(TitledChart(title: title, chart: chart))
        }
        add("Power", PowerChart.make(samples.power, targets: PowerBlock.recorded(recording), rows: rows, ftp: ftp))
        add("Heart rate", SeriesChart.make("Heart rate", samples.heartRate, rows: rows, unit: "bpm", style: "heart"))
        let cadence = SeriesChart.make(
            sport.cadenceName, samples.cadence, rows: rows, unit: sport.cadenceUnit, style: "cool")
        add(sport.cadenceName, cadence)
        add("W′ balance", WPrimeChart.make(balance, rows: rows))
        return charts
    }

    private func readout(wPrimeBalance: [Int?]) -> [Chart.Readout] {
        let columns = [
            ReadoutColumn(samples.power) { "\(Figure.whole($0)) W" },
            ReadoutColumn(Array(recording[.targetPower])) { "target \(Figure.whole($0))" },
            ReadoutColumn(samples.heartRate) { "\(Figure.whole($0)) bpm" },
            ReadoutColumn(samples.cadence) { "\(Figure.whole($0)) \(sport.cadenceUnit)" },
            ReadoutColumn(wPrimeBalance) { "W′ \(Figure.decimal($0 / 1000, places: 1)) kJ" },
        ]
        return RecordingReadout.make(columns, rows: rows)
    }
}
