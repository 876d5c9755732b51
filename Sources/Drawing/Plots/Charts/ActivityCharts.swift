import Quantities

/// One value for each row of a recording, and how a readout words it.
public struct ReadoutColumn {
    let values: [Int?]
    let text: (Double) -> String

    public init(_ values: [Int?], text: @escaping (Double) -> String) {
        self.values = values
        self.text = text
    }
}

/// Charts against the time of some rows of a recording. Each is nil if those rows hold nothing to show.
extension Chart {
    private static let mostReadouts = 240

    /// One value. The readout of all of a ride's charts is the same, and is set by the caller.
    public static func series(
        _ title: String,
        _ values: [Int?],
        rows: Range<Int>,
        unit: String,
        style: String
    ) -> Chart? {
        let points = means(values, buckets(rows))
        guard let extent = points.compactMap(\.y).extent, extent.upperBound > 0 else { return nil }
        let bottom = max(0, extent.lowerBound - 8)
        let top = extent.upperBound * 1.04 + 1
        var chart = Chart(title, x: .time(rows: rows), y: .numbers(bottom...top, unit: unit, ticks: 3))
        chart.line(points, style: style)
        return chart
    }

    /// W′ balance.
    public static func reserve(_ joules: [Int?], rows: Range<Int>) -> Chart? {
        let points = means(joules, buckets(rows)).map { point in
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
        chart.readout = readout(rows: rows, [column])
        return chart
    }

    /// A W′ balance as a column, which `reserve` and a readout take.
    public static func wholeJoules(_ joules: [Double]) -> [Int?] {
        joules.map { Int(rounding: $0) }
    }

    /// Power, over its targets if it had any.
    public static func power(_ watts: [Int?], targets: [PowerBlock], rows: Range<Int>, ftp: Watts) -> Chart? {
        let points = means(watts, buckets(rows))
        let shown = targets.filter { $0.end > Double(rows.lowerBound) && $0.start < Double(rows.upperBound) }
        let peak = max(shown.peak, points.compactMap(\.y).max() ?? 0)
        guard peak > 0 else { return nil }
        var chart = Chart("Power against the target", x: .time(rows: rows), y: .numbers(0...(peak * 1.06), unit: "W"))
        chart.draw(shown, ftp: ftp)
        chart.line(points, style: shown.isEmpty ? "warm" : "power")
        return chart
    }

    /// For the pointer: the time, and each column's value that is known then.
    public static func readout(rows: Range<Int>, _ columns: [ReadoutColumn]) -> [Readout] {
        let stretches = buckets(rows, atMost: mostReadouts)
        let meansByColumn = columns.map { means($0.values, stretches) }
        return stretches.enumerated().map { index, stretch in
            var parts = [Figure.clock(stretch.middle.rounded(.down))]
            for (column, means) in zip(columns, meansByColumn) {
                guard let mean = means[index].y else { continue }
                parts.append(column.text(mean))
            }
            return Readout(x: stretch.middle, parts)
        }
    }

    private static func kilojoules(_ joules: Double) -> Double { joules / 1000 }
}
