import People
import Quantities
import Sensors

/// What to do with a setting that can also be empty.
public enum Edit<Value: Sendable>: Sendable {
    case keep
    /// Nil empties it.
    case set(Value?)

    package func apply(to value: inout Value?) {
        if case .set(let new) = self {
            value = new
        }
    }

    var isEmptying: Bool {
        guard case .set(nil) = self else { return false }
        return true
    }

    var newValue: Value? {
        guard case .set(let new) = self else { return nil }
        return new
    }
}

/// Changes only what is given, so that an old page takes back nothing that another has changed.
public struct UpdateProfile: Sendable {
    /// A new FTP or weight holds from this day.
    let today: Day

    public var name: String?
    public var units: UnitSystem?
    public var training: Training?
    public var weekStart: Weekday?
    public var doublesMeter: Bool?
    public var difficultyPercent: Int?
    public var maximumHeartRate = Edit<Int>.keep
    public var thresholdHeartRate = Edit<Int>.keep
    public var restingHeartRate = Edit<Int>.keep
    public var wheelMillimetres = Edit<Int>.keep
    public var curve = Edit<TrainerCurve>.keep
    /// These two are kept by date, so emptying one that has a value is refused.
    public var ftp = Edit<Watts>.keep
    public var weight = Edit<TypedWeight>.keep
    /// In rowing and skiing.
    public var ergFTPs: [Sport: Watts] = [:]
    /// The new FTP corrects the present one, also for the rides that have it.
    public var wasFTPMistaken = false

    public init(today: Day) {
        self.today = today
    }

    func apply(to settings: inout Settings) {
        settings.units = units ?? settings.units
        settings.training = training ?? settings.training
        settings.weekStart = weekStart ?? settings.weekStart
        settings.doublesMeter = doublesMeter ?? settings.doublesMeter
        settings.difficultyPercent = difficultyPercent ?? settings.difficultyPercent
        maximumHeartRate.apply(to: &settings.maximumHeartRate)
        thresholdHeartRate.apply(to: &settings.thresholdHeartRate)
        restingHeartRate.apply(to: &settings.restingHeartRate)
        wheelMillimetres.apply(to: &settings.wheelMillimetres)
        curve.apply(to: &settings.curve)
    }
}

/// Gives a day its FTP or weight, or removes that day's.
public struct RecordMeasurement: Sendable {
    let kind: MeasurementKind
    /// Nil removes it.
    let value: Double?
    public let day: Day
    let today: Day

    public init(ftp: Watts?, in sport: Sport = .cycling, on day: Day, today: Day) {
        self.init(kind: .ftp(sport), value: ftp.map { Double($0.value) }, day: day, today: today)
    }

    public init(weight: TypedWeight?, on day: Day, today: Day) {
        self.init(kind: .weight, value: weight?.kilograms, day: day, today: today)
    }

    private init(kind: MeasurementKind, value: Double?, day: Day, today: Day) {
        self.kind = kind
        self.value = value
        self.day = day
        self.today = today
    }
}
