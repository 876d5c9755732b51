/// The facts about the rider's kit that decoding and control need.
public struct Equipment: Equatable, Sendable {
    /// The wheel's circumference.
    public var wheelMillimetres: Int
    /// A trainer uses the mass to turn a grade into resistance.
    public var riderKilograms: Double

    /// The default wheel has a 700x25C tyre.
    public init(wheelMillimetres: Int = 2105, riderKilograms: Double = 75) {
        self.wheelMillimetres = wheelMillimetres
        self.riderKilograms = riderKilograms
    }

    /// Every bike is taken to weigh the same.
    public var bikeKilograms: Double { 8 }

    var wheelMetres: Double { wheelMillimetres.thousandths }
}
