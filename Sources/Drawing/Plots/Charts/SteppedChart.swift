import Quantities

/// A value that holds from its day until the next change, such as an FTP.
public struct ValueChange: Sendable {
    public let day: Day
    public let value: Double

    public init(day: Day, value: Double) {
        self.day = day
        self.value = value
    }
}

/// A value that holds until it is changed, against days.
public enum SteppedChart {
    /// `changes` are oldest first. Nil if there are none.
    public static func make(_ title: String, _ changes: [ValueChange], until today: Day, unit: String) -> Chart? {
        guard let first = changes.first, let last = changes.last else { return nil }
        guard let extent = changes.map(\.value).extent else { return nil }
        let end = max(today, last.day)
        let start = min(first.day, end.advanced(by: -Axis.fewestDays))
        let bottom = extent.lowerBound * 0.92
        let top = extent.upperBound * 1.05
        var chart = Chart(title, x: .days(start...end), y: .numbers(bottom...top, unit: unit))
        chart.line(staircase(of: changes, over: start...end), style: "warm thick")
        chart.readout = Buckets.split(changes.indices, atMost: 200).map { bucket in
            let change = changes[bucket.lowerBound]
            let value = "\(Figure.exact(change.value, places: 1)) \(unit)"
            return Chart.Readout(x: change.day.axisValue, [change.day.text, value])
        }
        return chart
    }

    /// The first value also serves for the days before it.
    private static func staircase(of changes: [ValueChange], over days: ClosedRange<Day>) -> [LinePoint] {
        var points: [LinePoint] = []
        for (index, change) in changes.enumerated() {
            let from = index == 0 ? days.lowerBound : change.day
            let until = changes[safe: index + 1]?.day ?? days.upperBound
            points.append(LinePoint(x: from.axisValue, y: change.value))
            points.append(LinePoint(x: until.axisValue, y: change.value))
        }
        return points
    }
}
