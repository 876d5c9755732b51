import Quantities

/// One value, such as heart rate, against the time of some rows of a recording.
public enum SeriesChart {
    /// Nil if those rows hold nothing above zero. The caller sets the readout, which all of a ride's charts share.
    public static func make(
        _ title: String,
        _ values: [Int?],
        rows: Range<Int>,
        unit: String,
        style: String
    ) -> Chart? {
        let points = Buckets.means(of: values, in: Buckets.split(rows))
        guard let extent = points.compactMap(\.y).extent, extent.upperBound > 0 else { return nil }
        let bottom = max(0, extent.lowerBound - 8)
        let top = extent.upperBound * 1.04 + 1
        var chart = Chart(title, x: .time(rows: rows), y: .numbers(bottom...top, unit: unit, ticks: 3))
        chart.line(points, style: style)
        return chart
    }
}
