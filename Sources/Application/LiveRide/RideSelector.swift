import Quantities

/// Whose ride is meant.
public struct RideSelector: Hashable, Sendable {
    /// That of the person whom the hub was started for, or else the only one.
    public static let usual = RideSelector(person: nil, fallsBack: true)

    let person: PersonID?
    let fallsBack: Bool

    /// That person's, or else the only one.
    public static func preferring(_ person: PersonID) -> RideSelector {
        RideSelector(person: person, fallsBack: true)
    }

    /// That person's, and never another's.
    public static func only(_ person: PersonID) -> RideSelector {
        RideSelector(person: person, fallsBack: false)
    }
}
