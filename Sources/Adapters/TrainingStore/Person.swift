import Quantities
import Riding
import Sensors
import Strength

/// Which halves of the program a person uses.
public enum Training: String, Codable, Sendable { case bike, strength, both }

/// Stored as JSON. Every property is optional, so that settings saved before it existed still open.
public struct Settings: Equatable, Codable, Sendable {
    public var units: UnitSystem?
    public var training: Training?
    public var weekStart: Weekday?
    public var strength: StrengthPlan?
    public var maximumHeartRate: Int?
    public var restingHeartRate: Int?
    public var wheelMillimetres: Int?
    public var curve: TrainerCurve?
    public var doublesMeter: Bool?
    public var difficultyPercent: Int?
    /// Receives each ride that begins after `exportFolderSince`.
    public var exportFolder: String?
    public var exportFolderSince: Int?
    public var preferredSources: [Metric: SourceID]?

    public init() {}
}

public struct Person: Equatable, Sendable {
    public let id: Int
    public var name: String
    public var settings: Settings
    /// The latest given.
    public let ftp: Watts?
    public let weightKilograms: Double?

    /// Of someone who lives alone, and has never had to give one.
    public static let firstName = "Me"
    /// What targets are worked out from until the rider gives an FTP. No stored figure ever rests on it.
    public static let assumedFTP = Watts(200)

    public var units: UnitSystem { settings.units ?? .metric }

    public var weekStart: Weekday { settings.weekStart ?? .monday }
    public var rides: Bool { settings.training != .strength }
    public var lifts: Bool { settings.training != .bike }

    public var kit: Kit {
        var equipment = Equipment()
        equipment.wheelMillimetres = settings.wheelMillimetres ?? equipment.wheelMillimetres
        equipment.riderKilograms = weightKilograms ?? equipment.riderKilograms
        var kit = Kit(equipment: equipment, curve: settings.curve)
        (kit.doublesMeter, kit.difficultyPercent) = (settings.doublesMeter, settings.difficultyPercent)
        return kit
    }
}

public enum Measurement: String, Sendable {
    case ftp = "ftp_w"
    case weight = "weight_kg"
}

extension [(day: Day, value: Double)] {
    /// Before the first value was given, the first is the best that is known.
    public func inForce(on day: Day) -> Double? { (last { $0.day <= day } ?? first)?.value }
}

extension Store {
    public func people() throws -> [Person] {
        func latest(_ kind: Measurement) -> SQL {
            "(SELECT value FROM measurement WHERE person = person.id AND kind = \(kind.rawValue) ORDER BY day DESC)"
        }
        return try database.all(
            "SELECT id, name, settings, \(latest(.ftp)), \(latest(.weight)) FROM person ORDER BY id"
        ) {
            try Person(
                id: $0.int(), name: $0.text(), settings: $0.json(),
                ftp: $0.optionalDouble().map(Watts.init(rounding:)), weightKilograms: $0.optionalDouble())
        }
    }

    /// Does nothing if the name is taken.
    public func addPerson(named name: String) throws {
        try database.run("INSERT OR IGNORE INTO person (name, settings) VALUES (\(name), '{}')")
    }

    public func save(_ person: Person) throws {
        try database.run(
            "UPDATE person SET name = \(person.name), settings = \(json: person.settings) WHERE id = \(person.id)")
    }

    /// Nil removes that day's value.
    public func record(_ kind: Measurement, _ value: Double?, on day: Day, for person: Int) throws {
        guard let value else { return try removeMeasurement(kind, on: day, for: person) }
        try database.run("INSERT OR REPLACE INTO measurement VALUES (\(person), \(kind.rawValue), \(day), \(value))")
    }

    /// Leaves alone a day that has a value already.
    public func recordIfNew(_ kind: Measurement, _ value: Double, on day: Day, for person: Int) throws -> Bool {
        try database.run("INSERT OR IGNORE INTO measurement VALUES (\(person), \(kind.rawValue), \(day), \(value))") > 0
    }

    private func removeMeasurement(_ kind: Measurement, on day: Day, for person: Int) throws {
        try database.run(
            "DELETE FROM measurement WHERE person = \(person) AND kind = \(kind.rawValue) AND day = \(day)")
    }

    /// Oldest first.
    public func history(of kind: Measurement, for person: Int) throws -> [(day: Day, value: Double)] {
        try database.all(
            "SELECT day, value FROM measurement WHERE person = \(person) AND kind = \(kind.rawValue) ORDER BY day"
        ) {
            ($0.day(), $0.optionalDouble() ?? 0)
        }
    }
}
