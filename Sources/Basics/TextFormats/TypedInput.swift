import Quantities

/// Reads a number as a person types it into a form or a command line, and refuses a senseless one by name.
public struct TypedNumber: Sendable {
    private let label: String
    private let range: ClosedRange<Double>
    private let unit: String

    /// `unit` may be typed after the number, also in the plural. Any other unit is refused.
    public init(_ label: String, in range: ClosedRange<Double>, unit: String = "") {
        self.label = label
        self.range = range
        self.unit = unit.lowercased()
    }

    public init(_ label: String, in range: ClosedRange<Int>, unit: String = "") {
        self.init(label, in: Double(range.lowerBound)...Double(range.upperBound), unit: unit)
    }

    /// Allows the unit after the number. Throws if it is no number, or is out of range.
    public func read(_ text: String) throws(Problem) -> Double {
        guard let value = number(in: withoutUnit(text)), range.contains(value) else {
            let limits = "from \(Figure.whole(range.lowerBound)) to \(Figure.whole(range.upperBound))"
            throw Problem("\(label) must be a number \(limits), not \(text.quotedInput).")
        }
        return value
    }

    /// As `read`, and then rounded.
    public func readWhole(_ text: String) throws(Problem) -> Int {
        try Int(rounding: read(text))
    }

    /// Seconds may be typed as they are shown, as in "2:30".
    private func number(in text: String) -> Double? {
        guard unit == "s", let time = text.wholeMatch(of: /([0-9]{1,4}):([0-5][0-9])/) else {
            return Double(typed: text)
        }
        guard let minutes = Double(time.1), let seconds = Double(time.2) else { return nil }
        return minutes * 60 + seconds
    }

    private func withoutUnit(_ text: String) -> String {
        let compact = text.lowercased().filter { !$0.isWhitespace }
        guard !unit.isEmpty else { return compact }
        for ending in [unit, unit + "s"] where compact.hasSuffix(ending) {
            return String(compact.dropLast(ending.count))
        }
        return compact
    }
}

extension Day {
    /// A date as typed. One that is centuries off is a slip.
    public init(typed text: String) throws(Problem) {
        guard let day = Day(iso: text), (1970...2200).contains(day.date.year) else {
            throw Problem("\(text.quotedInput) is not a date like 2026-12-31.")
        }
        self = day
    }
}

extension RawRepresentable<String> {
    /// The case that a field or an option called `name` has picked.
    public init(typed text: String, for name: String) throws(Problem) {
        guard let choice = Self(rawValue: text) else {
            throw Problem("\(text.quotedInput) is not a choice for \(name).")
        }
        self = choice
    }
}

extension String {
    /// Enough of what was typed to recognise it in a message.
    fileprivate var quotedInput: String { "\"\(singleLine.prefix(20))\"" }
}
