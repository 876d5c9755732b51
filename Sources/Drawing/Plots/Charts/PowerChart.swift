import Quantities

/// Power against the time of some rows of a recording, over its targets if it had any.
public enum PowerChart {
    /// Nil if those rows have neither power nor a target.
    public static func make(_ watts: [Int?], targets: [PowerBlock], rows: Range<Int>, ftp: Watts) -> Chart? {
        let points = Buckets.means(of: watts, in: Buckets.split(rows))
        let shown = targets.filter { $0.end > Double(rows.lowerBound) && $0.start < Double(rows.upperBound) }
        let peak = max(shown.peak, points.compactMap(\.y).max() ?? 0)
        guard peak > 0 else { return nil }
        var chart = Chart("Power against the target", x: .time(rows: rows), y: .numbers(0...(peak * 1.06), unit: "W"))
        chart.draw(shown, ftp: ftp)
        chart.line(points, style: shown.isEmpty ? "warm" : "power")
        return chart
    }
}
