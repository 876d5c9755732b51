import Quantities
import TextFormats
import Workouts

/// What someone typed into a form, by field name. An empty field is nil; a senseless one is refused by name.
public struct Fields: Sendable {
    private let pairs: [(name: String, value: String)]

    public init(_ pairs: [(name: String, value: String)]) { self.pairs = pairs }

    public subscript(name: String) -> String? {
        pairs.last { $0.name == name }.flatMap { $0.value.allSatisfy(\.isWhitespace) ? nil : $0.value }
    }

    public func has(_ name: String) -> Bool { pairs.contains { $0.name == name } }

    public func all(_ name: String) -> [String] { pairs.filter { $0.name == name }.map(\.value) }

    public func required(_ name: String) throws -> String {
        guard let value = self[name] else { throw Problem("The field \"\(name)\" is missing.") }
        return value
    }

    /// The field's own unit may be typed after the number. Any other is refused.
    public func number(_ name: String, _ label: String, in range: ClosedRange<Double>, unit: String = "") throws
        -> Double?
    {
        guard let text = self[name] else { return nil }
        let bare = text.lowercased().filter { !$0.isWhitespace }
        let ending = [unit.lowercased(), unit.lowercased() + "s"].first { !unit.isEmpty && bare.hasSuffix($0) }
        guard let value = Double(typed: bare.dropLast(ending?.count ?? 0)), range ~= value else {
            let limits = "from \(Figure.whole(range.lowerBound)) to \(Figure.whole(range.upperBound))"
            throw Problem("\(label) must be a number \(limits), not \"\(text.singleLine.prefix(20))\".")
        }
        return value
    }

    public func whole(_ name: String, _ label: String, in range: ClosedRange<Int>, unit: String = "") throws -> Int? {
        try number(name, label, in: Double(range.lowerBound)...Double(range.upperBound), unit: unit).map(
            Int.init(rounding:))
    }

    public func ftp() throws -> Int? { try whole("ftp", "FTP", in: WorkoutLimits.ftp, unit: "W") }

    /// In those units, as typed.
    public func weight(in units: UnitSystem) throws -> Double? {
        try number(
            "weight", "Weight", in: units.weight(kilograms: 20)...units.weight(kilograms: 300), unit: units.weightUnit)
    }

    public func day(_ name: String) throws -> Day? {
        guard let text = self[name] else { return nil }
        guard let day = Day(iso: text), 1970...2200 ~= day.date.year else {
            throw Problem("\"\(text.singleLine.prefix(20))\" is not a date like 2026-12-31.")
        }
        return day
    }

    public func pastDay(_ name: String, today: Day) throws -> Day? {
        guard let day = try day(name) else { return nil }
        guard day <= today else { throw Problem("\(day.text) has not come yet. Give today or an earlier day.") }
        return day
    }

    public func choice<Choice: RawRepresentable<String>>(_ name: String, of _: Choice.Type = Choice.self) throws
        -> Choice?
    {
        guard let text = self[name] else { return nil }
        guard let choice = Choice(rawValue: text) else {
            throw Problem("\"\(text.singleLine.prefix(20))\" is not a choice for \(name).")
        }
        return choice
    }
}
