import Activities
import People
import Quantities
import TextFormats
import Workouts

/// What someone typed into a form, by field name. An empty field is nil; a senseless one is refused by name.
struct FormFields: Sendable {
    private let fields: [(name: String, value: String)]

    init(_ fields: [(name: String, value: String)]) {
        self.fields = fields
    }

    /// The last field of that name.
    subscript(name: String) -> String? {
        guard let field = fields.last(where: { $0.name == name }) else { return nil }
        return field.value.allSatisfy(\.isWhitespace) ? nil : field.value
    }

    /// It was sent, even if empty.
    func has(_ name: String) -> Bool {
        fields.contains { $0.name == name }
    }

    func all(_ name: String) -> [String] {
        fields.filter { $0.name == name }.map(\.value)
    }

    func isYes(_ name: String) -> Bool {
        self[name] == "yes"
    }

    func required(_ name: String) throws -> String {
        guard let value = self[name] else { throw Problem("The field \"\(name)\" is missing.") }
        return value
    }

    func id<Kind>(_ name: String) -> Identifier<Kind>? {
        self[name].map(Identifier.init(rawValue:))
    }

    /// `label` names the field in a refusal. Its own unit may be typed after the number.
    func number(_ name: String, _ label: String, in range: ClosedRange<Double>, unit: String = "") throws -> Double? {
        try self[name].map { try TypedNumber(label, in: range, unit: unit).read($0) }
    }

    func whole(_ name: String, _ label: String, in range: ClosedRange<Int>, unit: String = "") throws -> Int? {
        try self[name].map { try TypedNumber(label, in: range, unit: unit).readWhole($0) }
    }

    func day(_ name: String) throws -> Day? {
        try self[name].map { try Day(typed: $0) }
    }

    func choice<Choice: RawRepresentable<String>>(_ name: String) throws -> Choice? {
        try self[name].map { try Choice(typed: $0, for: name) }
    }
}

/// Fields that several forms have.
extension FormFields {
    func ftp() throws -> Watts? {
        try ftp("ftp", in: .cycling)
    }

    /// A rower knows theirs as a pace, so that will do too.
    func ftp(_ name: String, in sport: Sport) throws -> Watts? {
        guard sport.isStroked, let pace = self[name].flatMap({ ErgPace(typed: $0.prefix { $0 != "/" }) }) else {
            return try whole(name, sport.ftpName, in: WorkoutLimits.ftp, unit: "W").map { Watts($0) }
        }
        guard WorkoutLimits.ftp.contains(Int(rounding: pace.watts)) else {
            throw Problem("\(sport.ftpName) is the pace for 500 m that you can hold for an hour, such as 2:10.")
        }
        return Watts(rounding: pace.watts)
    }

    /// One that has its own FTP and records.
    func guidedSport() throws -> Sport? {
        guard let sport: Sport = try choice("sport") else { return nil }
        guard sport.isGuided else { throw Problem("The sport must be cycling, rowing or skiing.") }
        return sport
    }

    func weight(in units: UnitSystem) throws -> TypedWeight? {
        let typed = try number("weight", "Weight", in: TypedWeight.range(in: units), unit: units.weightUnit)
        return typed.map { TypedWeight($0, units: units) }
    }

    func effort() throws -> Int? {
        try whole("effort", "The effort", in: ActivityHeader.effortRange)
    }

    /// Counted from 1.
    func page() throws -> Int {
        try whole("page", "The page", in: 1...100_000) ?? 1
    }

    /// By its number, from Monday as 0.
    func weekday(_ name: String) throws -> Weekday? {
        try whole(name, "The weekday", in: 0...6).flatMap(Weekday.init(rawValue:))
    }

    /// Those that are ticked.
    func weekdays(_ name: String) -> [Weekday] {
        all(name).compactMap { Int($0) }.compactMap(Weekday.init(rawValue:))
    }
}
