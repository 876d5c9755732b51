import Quantities

/// W′ balance against the time of some rows of a recording.
public enum WPrimeChart {
    /// Nil if those rows hold no value.
    public static func make(_ joules: [Int?], rows: Range<Int>) -> Chart? {
        let points = Buckets.means(of: joules, in: Buckets.split(rows)).map { point in
            LinePoint(x: point.x, y: point.y.map(kilojoules))
        }
        guard let extent = points.compactMap(\.y).extent else { return nil }
        let bottom = min(0, extent.lowerBound)
        let top = max(1, extent.upperBound) * 1.05
        var chart = Chart(
            "The reserve of work above FTP",
            x: .time(rows: rows),
            y: .numbers(bottom...top, unit: "kJ", ticks: 3)
        )
        chart.line(points, style: "violet")
        let column = ReadoutColumn(joules) { "\(Figure.decimal(kilojoules($0), places: 1)) kJ" }
        chart.readout = RecordingReadout.make([column], rows: rows)
        return chart
    }

    /// A W′ balance as a column, which `make` and a readout take.
    public static func wholeJoules(_ joules: [Double]) -> [Int?] {
        joules.map { Int(rounding: $0) }
    }

    private static func kilojoules(_ joules: Double) -> Double { joules / 1000 }
}
