import Quantities

/// The minutes spent at each value.
public enum Histogram {
    private struct Bin {
        /// Its lowest value.
        let start: Double
        let seconds: Double

        var minutes: Double { seconds / 60 }
    }

    /// From one value a second, in bins `step` wide. Zeros are left out, or coasting would dwarf the rest.
    /// Nil if nothing else is there.
    public static func make(
        _ title: String,
        _ values: some Sequence<Int?>,
        step: Int,
        unit: String,
        style: String
    ) -> Chart? {
        let bins = bins(of: values, step: step)
        guard let first = bins.first, let last = bins.last, let most = bins.map(\.minutes).max() else { return nil }
        let width = Double(step)
        // An empty bin stands at each end.
        let span = (first.start - width)...(last.start + 2 * width)
        var chart = Chart(
            title,
            x: .numbers(span, unit: unit, ticks: 5),
            y: .numbers(0...(most * Axis.headroom), unit: "min")
        )
        let barWidth = width * 0.88
        chart.bars(bins.map { Bar(span: $0.start...($0.start + barWidth), height: $0.minutes) }, style: style)
        chart.readout = bins.map { bin in
            let values = "\(Figure.whole(bin.start))–\(Figure.whole(bin.start + width - 1)) \(unit)"
            return Chart.Readout(x: bin.start + width / 2, [values, Figure.clock(bin.seconds)])
        }
        return chart
    }

    /// Lowest first, without the empty ones.
    private static func bins(of values: some Sequence<Int?>, step: Int) -> [Bin] {
        var secondsByIndex: [Int: Int] = [:]
        for case let value? in values where value > 0 {
            secondsByIndex[value / step, default: 0] += 1
        }
        let bins = secondsByIndex.map { index, seconds in Bin(start: Double(index * step), seconds: Double(seconds)) }
        return bins.sorted { $0.start < $1.start }
    }
}
