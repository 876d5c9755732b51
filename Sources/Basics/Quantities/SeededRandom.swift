/// SplitMix64. The simulator and the property tests must repeat exactly; never use it for a secret.
public struct SeededRandom: RandomNumberGenerator, Sendable {
    private static let goldenGamma: UInt64 = 0x9E37_79B9_7F4A_7C15
    private static let firstMultiplier: UInt64 = 0xBF58_476D_1CE4_E5B9
    private static let secondMultiplier: UInt64 = 0x94D0_49BB_1331_11EB

    private var state: UInt64

    public init(seed: UInt64) {
        state = seed
    }

    public mutating func next() -> UInt64 {
        state &+= Self.goldenGamma
        var mixed = state
        mixed = (mixed ^ (mixed >> 30)) &* Self.firstMultiplier
        mixed = (mixed ^ (mixed >> 27)) &* Self.secondMultiplier
        return mixed ^ (mixed >> 31)
    }
}
