import Foundation
import Quantities

/// A rider on a flywheel: power follows the brake with inertia and noise, and the heart follows late.
public struct SimulatedRider: Sendable {
    public var ftp: Double
    /// Zero stops pedalling.
    public var chosenCadence = 88.0
    /// Seconds for the power to cover 63% of a change.
    public var lagSeconds = 1.2
    /// How far a reading strays, as a share of the power.
    public var noise = 0.03

    /// Joules that the rider can spend above FTP before fading. Nil for one who never tires.
    public var reserve: Double?

    public private(set) var power = 0.0
    public private(set) var cadence = 0.0
    public private(set) var heartRate = 72.0
    public private(set) var metresPerSecond = 0.0
    private var steadyPower = 0.0
    private var random: SeededRandom

    public init(ftp: Watts, seed: UInt64 = 1) {
        self.ftp = Double(ftp.value)
        random = SeededRandom(seed: seed)
    }

    /// With no `demand` from the brake, the rider picks an effort to suit the grade.
    mutating func advance(seconds: Double, demand: Double?, gradePercent: Double) {
        func ease(_ value: inout Double, toward goal: Double, lag: Double) {
            value += (goal - value) * (1 - exp(-seconds / lag))
        }
        let isPedalling = chosenCadence > 0
        reserve = reserve.map { $0 - max(0, steadyPower - ftp) * seconds }
        let demand = reserve ?? 1 > 0 ? demand : demand.map { min($0, ftp * 0.8) }
        let freeEffort = ftp * (0.65 + 0.035 * gradePercent).clamped(to: 0.3...1.1)
        ease(&steadyPower, toward: isPedalling ? demand ?? freeEffort : 0, lag: isPedalling ? lagSeconds : 0.2)
        ease(&cadence, toward: isPedalling ? chosenCadence + Double.random(in: -6...6, using: &random) : 0, lag: 0.8)
        if !isPedalling, cadence < 20 { cadence = 0 }
        power = max(0, steadyPower * (1 + Double.random(in: -1...1, using: &random) * noise))
        ease(&heartRate, toward: min(192, 72 + 92 * steadyPower / ftp), lag: 28)
        ease(&metresPerSecond, toward: cbrt(steadyPower / 0.24), lag: 5)
    }
}
