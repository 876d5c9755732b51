import Foundation
import Quantities

extension Axis {
    /// With about that many ticks, at round numbers.
    public static func numbers(_ range: ClosedRange<Double>, unit: String, ticks count: Double = 4) -> Axis {
        let step = roundStep(in: range, tickCount: count)
        let ticks = multiples(of: step, in: range).map { Tick($0, label(of: $0, step: step)) }
        return Axis(range, ticks: ticks, unit: unit)
    }

    /// Values are seconds, labelled as on a clock.
    public static func time(_ range: ClosedRange<Double>) -> Axis {
        let twoHours = 7200.0
        let roundSteps: [Double] = [1, 5, 10, 30, 60, 120, 300, 600, 900, 1800, 3600, twoHours]
        let mostIntervals = 6.0
        let rough = (range.upperBound - range.lowerBound) / mostIntervals
        let longStep = (rough / twoHours).rounded(.up) * twoHours
        let step = roundSteps.first { $0 >= rough } ?? longStep
        let ticks = multiples(of: step, in: range).map { Tick($0, Figure.clock($0)) }
        return Axis(range, ticks: ticks)
    }

    /// Values are day numbers. Up to ten weeks are labelled by date, and more by month and year.
    public static func days(_ days: ClosedRange<Day>) -> Axis {
        let length = days.lowerBound.distance(to: days.upperBound)
        let tenWeeks = 70
        let ticks = length < tenWeeks ? dateTicks(in: days, length: length) : monthTicks(in: days, length: length)
        return Axis(days.lowerBound.axisValue...days.upperBound.axisValue, ticks: ticks)
    }

    /// Each row of a recording is one second.
    static func time(rows: Range<Int>) -> Axis {
        time(Double(rows.lowerBound)...Double(rows.upperBound))
    }

    /// In watts. It reaches above FTP at the least, so that an easy workout looks easy.
    static func power(reaching peak: Double, ftp: Watts) -> Axis {
        let leastTopShareOfFTP = 1.15
        let top = max(peak, Double(ftp.value) * leastTopShareOfFTP) * headroom
        return numbers(0...top, unit: "W")
    }

    /// One, two or five times a power of ten.
    private static func roundStep(in range: ClosedRange<Double>, tickCount: Double) -> Double {
        let rough = max(range.upperBound - range.lowerBound, 0.1) / tickCount
        let magnitude = pow(10, log10(rough).rounded(.down))
        let factors: [Double] = [1, 2, 5, 10]
        let steps = factors.map { $0 * magnitude }
        let wanted = steps.first { $0 >= rough } ?? rough
        // One tick alone gives no scale.
        let coarsest = steps.last { hasTwoMultiples(of: $0, in: range) } ?? magnitude
        return min(coarsest, wanted)
    }

    private static func hasTwoMultiples(of step: Double, in range: ClosedRange<Double>) -> Bool {
        let first = (range.lowerBound / step).rounded(.up)
        let last = (range.upperBound / step).rounded(.down)
        return last > first
    }

    private static func multiples(of step: Double, in range: ClosedRange<Double>) -> StrideThrough<Double> {
        let first = (range.lowerBound / step).rounded(.up) * step
        return stride(from: first, through: range.upperBound, by: step)
    }

    private static func label(of value: Double, step: Double) -> String {
        if step < 0.1 { return Figure.decimal(value, places: 2) }
        if step < 1 { return Figure.decimal(value, places: 1) }
        return Figure.whole(value)
    }

    private static func dateTicks(in days: ClosedRange<Day>, length: Int) -> [Tick] {
        let mostIntervals = 5
        let step = max(1, (length + mostIntervals - 1) / mostIntervals)
        return stride(from: days.lowerBound, through: days.upperBound, by: step).map { day in
            Tick(day.axisValue, day.shortText)
        }
    }

    /// January is labelled with its year.
    private static func monthTicks(in days: ClosedRange<Day>, length: Int) -> [Tick] {
        let mostIntervals = 6
        let roundSteps = [1, 2, 3, 6, 12, 24, 60, 600]
        let daysPerMonth = 30
        let monthsPerCentury = 1200
        let roundStep = roundSteps.first { months in months * daysPerMonth * mostIntervals >= length }
        let monthsApart = roundStep ?? monthsPerCentury
        let first = days.lowerBound.date
        let last = days.upperBound.date
        // Counted from January of the year 0.
        let months = (first.year * 12 + first.month - 1)...(last.year * 12 + last.month - 1)
        return months.filter { $0.isMultiple(of: monthsApart) }.compactMap { number in
            let year = number / 12
            let month = number % 12 + 1
            guard let day = Day(year: year, month: month, day: 1), days.contains(day) else { return nil }
            return Tick(day.axisValue, month == 1 ? String(year) : day.monthName)
        }
    }
}

extension Day {
    /// Where it lies on an axis of days.
    var axisValue: Double { Double(number) }
}
