import Foundation
import Quantities

/// One line of a course's data: a time, and the target at that time.
struct CoursePoint {
    var seconds: Double
    let unit: Target.Unit
    let value: Double

    /// Nil for a line that marks a lap.
    init?(line: String, headerUnit: Target.Unit?) throws(Problem) {
        let cells = Self.cells(in: line)
        let targetText = cells[safe: 1] ?? ""
        guard targetText.uppercased() != "LAP" else { return nil }

        let ownUnit: Target.Unit? = targetText.hasSuffix("%") ? .ftp : nil
        guard let unit = ownUnit ?? headerUnit else {
            throw Problem("the header has no line MINUTES WATTS or MINUTES PERCENT to say what the numbers are.")
        }
        let mostMinutes = WorkoutLimits.seconds / 60
        let highestTarget = unit.written(unit.limits.upperBound)
        // Words may follow, but with a third number there is no telling which is the target.
        let hasThirdNumber = Double(typed: cells[safe: 2] ?? "") != nil
        guard !hasThirdNumber,
            let minutes = Self.number(cells.first ?? "", upTo: mostMinutes),
            let target = Self.number(targetText.filter { $0 != "%" }, upTo: highestTarget)
        else {
            let highest = Figure.whole(highestTarget)
            throw Problem("\(line.quotedExcerpt) must be minutes up to 2880, then a target up to \(highest).")
        }
        // Minutes are cut to two places, so 0.33 means 20 s.
        seconds = (minutes * 60).rounded()
        self.unit = unit
        value = unit == .ftp ? target / 100 : target
    }

    func step(to end: CoursePoint) throws(Problem) -> Step {
        guard unit == end.unit else {
            throw Problem("A ramp in it runs from watts to percent. Use one unit.")
        }
        let target = Target(unit, value, to: end.value)
        return Step(target.isRamp ? .ramp : .steady, seconds: end.seconds - seconds, target: target)
    }

    /// A comma may be a decimal one, so it separates cells only where nothing else does.
    private static func cells(in line: String) -> [String] {
        let words = line.split { $0.isWhitespace || $0 == ";" }
        guard words.count != 1 else {
            return line.split(separator: ",").map(String.init)
        }
        return words.map { $0.trimmingCharacters(in: [",", "\""]) }
    }

    private static func number(_ text: String, upTo highest: Double) -> Double? {
        guard let number = Double(typed: text), (0...highest).contains(number) else { return nil }
        return number
    }
}
