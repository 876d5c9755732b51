import Physiology
import Quantities

/// Fitness, fatigue and form, day by day.
public enum FitnessChart {
    /// `days` are oldest first. Nil for fewer than two.
    public static func make(_ days: [Fitness]) -> Chart? {
        guard let first = days.first?.day, let last = days.last?.day, first < last else { return nil }
        // A year is shown day by day.
        let shown = Buckets.split(days.indices, atMost: 370).map { days[$0.upperBound - 1] }
        let lowest = shown.map(\.form).min() ?? 0
        let highest = shown.map { max($0.fitness, $0.fatigue, $0.form) }.max() ?? 0
        let bottom = min(0, lowest) * 1.1
        let top = max(10, highest) * Axis.headroom
        var chart = Chart(
            "Fitness, fatigue and form",
            x: .days(first...last),
            y: .numbers(bottom...top, unit: "load", ticks: 5)
        )
        chart.line(shown.map { LinePoint(x: $0.day.axisValue, y: $0.form) }, style: "cool thin")
        chart.line(shown.map { LinePoint(x: $0.day.axisValue, y: $0.fatigue) }, style: "violet thin")
        chart.line(shown.map { LinePoint(x: $0.day.axisValue, y: $0.fitness) }, style: "warm thick")
        chart.readout = shown.map(readout(of:))
        return chart
    }

    private static func readout(of state: Fitness) -> Chart.Readout {
        let parts = [
            state.day.shortText,
            "fitness \(Figure.whole(state.fitness))",
            "fatigue \(Figure.whole(state.fatigue))",
            "form \(Figure.whole(state.form))",
        ]
        return Chart.Readout(x: state.day.axisValue, parts)
    }
}
