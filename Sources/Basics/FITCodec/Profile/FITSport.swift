/// The sport of a session, a lap or a workout.
public struct FITSport: FITEnumeration {
    public static let generic = Self(rawValue: 0)
    public static let running = Self(rawValue: 1)
    public static let cycling = Self(rawValue: 2)
    public static let fitnessEquipment = Self(rawValue: 4)
    public static let swimming = Self(rawValue: 5)
    public static let training = Self(rawValue: 10)
    public static let walking = Self(rawValue: 11)
    public static let rowing = Self(rawValue: 15)
    public static let hiking = Self(rawValue: 17)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

/// The kind of a sport.
public struct FITSubSport: FITEnumeration {
    public static let generic = Self(rawValue: 0)
    public static let spin = Self(rawValue: 5)
    public static let indoorCycling = Self(rawValue: 6)
    public static let indoorRowing = Self(rawValue: 14)
    public static let strengthTraining = Self(rawValue: 20)
    public static let indoorSkiing = Self(rawValue: 25)
    public static let virtualActivity = Self(rawValue: 58)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

/// A message that names a sport.
public protocol FITSportMessageType: FITMessageType {
    static var sport: Self { get }
    static var subSport: Self { get }
}

/// The sport that the device was set to. The profile calls it `sport`.
public enum FITSportSettings: UInt8, FITSportMessageType {
    case sport = 0
    case subSport = 1

    public static let messageNumber: UInt16 = 12
}
