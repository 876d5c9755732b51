import Quantities
import Riding
import Sensors
import Strength

/// Which halves of the program a person uses.
public enum Training: String, Sendable {
    case bike, strength, both
}

/// A folder that receives each ride as a FIT file.
public struct ExportFolder: Equatable, Sendable {
    public let path: String
    /// Unix time. Rides from before it are not sent.
    public let since: Int

    public init(path: String, since: Int) {
        self.path = path
        self.since = since
    }
}

/// What a person has chosen. Nil is what they have not.
public struct Settings: Equatable, Sendable {
    public static let maximumHeartRateRange = 120...240
    public static let thresholdHeartRateRange = 100...220
    public static let restingHeartRateRange = 25...110
    public static let wheelMillimetresRange = 500...4000
    public static let difficultyPercentRange = 0...100

    public var units: UnitSystem?
    public var training: Training?
    public var weekStart: Weekday?
    public var strength: StrengthPlan?
    public var maximumHeartRate: Int?
    public var thresholdHeartRate: Int?
    public var restingHeartRate: Int?
    /// The wheel's circumference.
    public var wheelMillimetres: Int?
    /// Estimates power from wheel speed, on a trainer that measures none.
    public var curve: TrainerCurve?
    /// The power meter reports one leg's power, which is to be doubled.
    public var doublesMeter: Bool?
    /// How much of a road's grade the trainer is given.
    public var difficultyPercent: Int?
    public var exportFolder: ExportFolder?
    public var preferredSources: [Metric: SourceID]?

    public init() {}

    /// These, with whatever they lack taken from the others.
    public func completed(from other: Settings) -> Settings {
        var both = self
        both.units = units ?? other.units
        both.training = training ?? other.training
        both.weekStart = weekStart ?? other.weekStart
        both.strength = strength ?? other.strength
        both.maximumHeartRate = maximumHeartRate ?? other.maximumHeartRate
        both.thresholdHeartRate = thresholdHeartRate ?? other.thresholdHeartRate
        both.restingHeartRate = restingHeartRate ?? other.restingHeartRate
        both.wheelMillimetres = wheelMillimetres ?? other.wheelMillimetres
        both.curve = curve ?? other.curve
        both.doublesMeter = doublesMeter ?? other.doublesMeter
        both.difficultyPercent = difficultyPercent ?? other.difficultyPercent
        both.exportFolder = exportFolder ?? other.exportFolder
        both.preferredSources = preferredSources ?? other.preferredSources
        return both
    }
}
