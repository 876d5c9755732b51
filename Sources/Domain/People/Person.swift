import Activities
import Quantities
import Riding
import Sensors
import TextFormats

/// Someone who trains here.
public struct Person: Equatable, Sendable {
    /// The name of someone who lives alone, and has never had to give one.
    public static let defaultName = "Me"
    /// On a bike.
    public static let assumedFTP = SportFTPs.assumed[.cycling]
    public static let longestName = 40

    public let id: PersonID
    public let uid: PersonUID
    public var name: String
    public var settings: Settings
    /// On a bike, the latest given.
    public let ftp: Watts?
    /// It is the first one that they gave, which has no date.
    public var isFTPStarting = false
    /// In rowing and skiing.
    public var ergFTPs: [Sport: ChosenFTP] = [:]
    /// The latest given.
    public let weightKilograms: Double?

    public init(id: PersonID, uid: PersonUID, name: String, settings: Settings, ftp: Watts?, weightKilograms: Double?) {
        self.id = id
        self.uid = uid
        self.name = name
        self.settings = settings
        self.ftp = ftp
        self.weightKilograms = weightKilograms
    }

    /// A typed name as it is kept: one line, of fair length.
    public static func name(typed text: String) throws(Problem) -> String {
        let name = text.singleLine
        guard (1...longestName).contains(name.count) else {
            throw Problem("A name needs 1 to \(longestName) letters.")
        }
        return name
    }

    /// The day from which a test's result would hold. Nil if it changes nothing, or if the ride was no real one.
    public func dayToAdopt(_ tested: Watts, testedIn ride: ActivityHeader, today: Day) -> Day? {
        guard ride.origin.isReal, tested != chosenFTP(in: ride.sport)?.watts else { return nil }
        return min(ride.localStart.day, today)
    }

    /// Letter case does not tell two people apart.
    public func isCalled(_ other: String) -> Bool {
        name.lowercased() == other.lowercased()
    }

    /// The rider's own, or a stand-in for drawing targets until there is one.
    public var ftpForTargets: Watts { ftp ?? Self.assumedFTP }

    public var ftpsForTargets: SportFTPs {
        var given = ergFTPs.mapValues(\.watts)
        given[.cycling] = ftp
        return SportFTPs(given)
    }

    /// What a ride in that sport is made with now.
    public func chosenFTP(in sport: Sport) -> ChosenFTP? {
        guard sport == .cycling else { return ergFTPs[sport] }
        return ftp.map { ChosenFTP($0, from: isFTPStarting ? .starting : .ridden) }
    }

    public var units: UnitSystem { settings.units ?? .metric }
    public var weekStart: Weekday { settings.weekStart ?? .monday }
    public var rides: Bool { settings.training != .strength }
    public var lifts: Bool { settings.training != .bike }

    /// The first page asks for the units, so they are set once it has been answered.
    public var isNew: Bool { settings.units == nil }

    /// A share of either heart rate is then a guess.
    public var lacksHeartRates: Bool { settings.thresholdHeartRate == nil && settings.maximumHeartRate == nil }

    public var kit: Kit {
        var equipment = Equipment()
        equipment.wheelMillimetres = settings.wheelMillimetres ?? equipment.wheelMillimetres
        equipment.riderKilograms = weightKilograms ?? equipment.riderKilograms
        var kit = Kit(equipment: equipment, curve: settings.curve)
        kit.doublesMeter = settings.doublesMeter
        kit.difficultyPercent = settings.difficultyPercent
        kit.thresholdHeartRate = settings.thresholdHeartRate
        kit.maximumHeartRate = settings.maximumHeartRate
        return kit
    }
}
