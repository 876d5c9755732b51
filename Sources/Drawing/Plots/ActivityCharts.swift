import Activities
import Foundation
import Physiology
import Quantities
import TextFormats

extension Chart {
    /// One value against the time of some rows. The readout of all of a ride's charts is the same, and is set by the caller.
    public static func series(_ title: String, _ values: [Int?], rows: Range<Int>, unit: String, style: String)
        -> Chart?
    {
        let points = means(values, buckets(rows))
        guard let low = points.compactMap(\.y).min(), let high = points.compactMap(\.y).max(), high > 0 else {
            return nil
        }
        let range = max(0, low - 8)...high * 1.04 + 1
        var chart = Chart(
            title, x: .time(Double(rows.lowerBound)...Double(rows.upperBound)), y: .numbers(range, unit: unit, ticks: 3)
        )
        chart.line(points, style: style)
        return chart
    }

    /// W′ balance, given in joules.
    public static func reserve(_ joules: [Int?], rows: Range<Int>) -> Chart? {
        let points = means(joules, buckets(rows)).map { (x: $0.x, y: $0.y.map { $0 / 1000 }) }
        guard let low = points.compactMap(\.y).min(), let high = points.compactMap(\.y).max() else { return nil }
        let axis = Axis.numbers(min(0, low)...max(1, high) * 1.05, unit: "kJ", ticks: 3)
        var chart = Chart(
            "The reserve of work above FTP", x: .time(Double(rows.lowerBound)...Double(rows.upperBound)), y: axis)
        chart.line(points, style: "violet")
        chart.readout = readout(rows: rows, [(joules, { "\(Figure.decimal($0 / 1000, places: 1)) kJ" })])
        return chart
    }

    public static func power(_ watts: [Int?], targets: [PowerBlock], rows: Range<Int>, ftp: Watts) -> Chart? {
        let points = means(watts, buckets(rows))
        let shown = targets.filter { $0.end > Double(rows.lowerBound) && $0.start < Double(rows.upperBound) }
        guard let top = (points.compactMap(\.y) + shown.map(\.peak)).max(), top > 0 else { return nil }
        var chart = Chart(
            "Power against the target", x: .time(Double(rows.lowerBound)...Double(rows.upperBound)),
            y: .numbers(0...top * 1.06, unit: "W"))
        chart.draw(shown, ftp: ftp)
        chart.line(points, style: shown.isEmpty ? "warm" : "power")
        return chart
    }

    /// For the pointer: the time, and each named value that is known then.
    public static func readout(rows: Range<Int>, _ columns: [(values: [Int?], text: (Double) -> String)]) -> [(
        x: Double, text: String
    )] {
        let stretches = buckets(rows, atMost: 240)
        let all = columns.map { means($0.values, stretches) }
        return stretches.indices.map { index in
            let parts = zip(columns, all).compactMap { $1[index].y.map($0.text) }
            let time = Double(stretches[index].lowerBound + stretches[index].upperBound) / 2
            return (time, ([Figure.clock(time.rounded(.down))] + parts).joined(separator: " · "))
        }
    }

    /// Minutes spent at each value. Zeros are left out, or coasting would dwarf the rest.
    public static func histogram(_ title: String, _ values: some Sequence<Int?>, step: Int, unit: String, style: String)
        -> Chart?
    {
        let counts = Dictionary(values.compactMap { $0.flatMap { $0 > 0 ? ($0 / step, 1) : nil } }, uniquingKeysWith: +)
        guard let low = counts.keys.min(), let high = counts.keys.max(), let most = counts.values.max() else {
            return nil
        }
        let span = Double((low - 1) * step)...Double((high + 2) * step)
        var chart = Chart(
            title, x: .numbers(span, unit: unit, ticks: 5), y: .numbers(0...Double(most) / 60 * 1.08, unit: "min"))
        let bins = counts.sorted { $0.key < $1.key }.map { (start: Double($0.key * step), seconds: Double($0.value)) }
        chart.bars(bins.map { ($0.start...$0.start + Double(step) * 0.88, $0.seconds / 60) }, style: style)
        chart.readout = bins.map {
            (
                $0.start + Double(step) / 2,
                "\(Figure.whole($0.start))–\(Figure.whole($0.start + Double(step - 1))) \(unit) · \(Figure.clock($0.seconds))"
            )
        }
        return chart
    }

    /// Best power by duration. The first curve leads the readout.
    public static func powerCurves(_ curves: [(name: String, style: String, points: [(seconds: Int, watts: Double)])])
        -> Chart?
    {
        let all = curves.flatMap(\.points)
        guard let longest = all.map(\.seconds).max(), let top = all.map(\.watts).max(), top > 0 else { return nil }
        let ticks: [(Double, String)] = [
            (1, "1 s"), (5, "5 s"), (20, "20 s"), (60, "1 min"), (300, "5"), (1200, "20"), (3600, "1 h"),
            (14_400, "4 h"),
        ]
        var chart = Chart(
            "Best power by duration", x: Axis(1...Double(max(longest, 60)), ticks: ticks, isLogarithmic: true),
            y: .numbers(0...top * 1.08, unit: "W"))
        for curve in curves.reversed() {
            chart.line(curve.points.map { (Double($0.seconds), $0.watts) }, style: curve.style)
        }
        chart.readout = PowerCurve.durations.filter { $0 <= longest }.map { seconds in
            let parts = curves.compactMap { curve in
                curve.points.first { $0.seconds == seconds }.map { "\(curve.name) \(Figure.whole($0.watts)) W" }
            }
            return (Double(seconds), ([Figure.clock(Double(seconds))] + parts).joined(separator: " · "))
        }
        return chart
    }

    /// An exact curve's points, close together where the axis spreads them out.
    public static func thinned(_ curve: [Double]) -> [(seconds: Int, watts: Double)] {
        let spread = (0..<400).map { Int(rounding: pow(1.035, Double($0))) }
        return Set(spread + PowerCurve.durations + [curve.count]).sorted().compactMap { seconds in
            curve[safe: seconds - 1].map { (seconds, $0) }
        }
    }
}

public enum ZoneBars {
    public static func markup(_ seconds: [Zone: Int]) -> Markup {
        let (most, total) = (Double(max(1, seconds.values.max() ?? 0)), Double(max(1, seconds.values.reduce(0, +))))
        let rows = Zone.allCases.map { zone -> Markup in
            let time = Double(seconds[zone] ?? 0)
            return """
                <li><span>Z\(zone.rawValue) \(zone.name)</span><svg aria-hidden="true"><rect class="fill zone-\(zone.rawValue)"
                width="\(Chart.percent(time / most))" height="100%" rx="4"/></svg><b>\(Figure.clock(time))</b><small>\(Figure.whole(time / total * 100))%</small></li>
                """
        }
        return "<ul class=\"zones\">\(rows)</ul>"
    }
}
