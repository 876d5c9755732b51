import Foundation
import Quantities

/// A rider on a flywheel: power follows the brake with inertia and noise, and the heart follows late.
public struct SimulatedRider: Sendable {
    /// Efforts, as shares of FTP.
    private enum Effort {
        static let onTheFlat = 0.65
        static let perGradePercent = 0.035
        static let freeRange = 0.3...1.1
        static let whenExhausted = 0.8
    }

    /// Seconds for each value to cover 63% of a change.
    private enum Lag {
        static let stopping = 0.2
        static let cadence = 0.8
        static let heartRate = 28.0
        static let speed = 5.0
    }

    private static let cadenceWobble = -6.0...6.0
    /// Cranks that are slowing down stand still below this.
    private static let slowestCadence = 20.0
    private static let idleHeartRate = 72.0
    private static let heartRateRiseAtFTP = 92.0
    private static let maximumHeartRate = 192.0
    /// Air drag takes this times the cube of the speed in metres a second.
    private static let dragWatts = 0.24

    /// In watts.
    public var ftp: Double
    /// Zero stops pedalling.
    public var chosenCadence = 88.0
    /// Seconds for the power to cover 63% of a change.
    public var lagSeconds = 1.2
    /// How far a reading strays, as a share of the power.
    public var noise = 0.03
    /// Joules that the rider can still spend above FTP before fading. Nil for one who never tires.
    public var wPrimeBalance: Double?

    /// In watts, with the noise.
    public private(set) var power = 0.0
    public private(set) var cadence = 0.0
    public private(set) var heartRate = SimulatedRider.idleHeartRate
    public private(set) var metresPerSecond = 0.0
    private var steadyPower = 0.0
    private var random: SeededRandom

    /// The same seed always gives the same ride.
    public init(ftp: Watts, seed: UInt64 = 1) {
        self.ftp = Double(ftp.value)
        random = SeededRandom(seed: seed)
    }

    /// With no `demand` in watts from the brake, the rider picks an effort to suit the grade.
    mutating func advance(seconds: Double, demand: Double?, gradePercent: Double) {
        spendWPrime(over: seconds)
        if chosenCadence > 0 {
            pedal(at: intendedWatts(demand: demand, gradePercent: gradePercent), for: seconds)
        } else {
            coast(for: seconds)
        }

        let stray = Double.random(in: -1...1, using: &random) * noise
        power = max(0, steadyPower * (1 + stray))

        let heartRateRise = Self.heartRateRiseAtFTP * steadyPower / ftp
        let steadyHeartRate = min(Self.maximumHeartRate, Self.idleHeartRate + heartRateRise)
        heartRate.ease(toward: steadyHeartRate, lag: Lag.heartRate, over: seconds)

        let steadySpeed = cbrt(steadyPower / Self.dragWatts)
        metresPerSecond.ease(toward: steadySpeed, lag: Lag.speed, over: seconds)
    }

    private var isExhausted: Bool {
        guard let wPrimeBalance else { return false }
        return wPrimeBalance <= 0
    }

    private mutating func spendWPrime(over seconds: Double) {
        let wattsOverFTP = max(0, steadyPower - ftp)
        wPrimeBalance? -= wattsOverFTP * seconds
    }

    private func intendedWatts(demand: Double?, gradePercent: Double) -> Double {
        guard let demand else {
            let effort = Effort.onTheFlat + Effort.perGradePercent * gradePercent
            return ftp * effort.clamped(to: Effort.freeRange)
        }
        return isExhausted ? min(demand, ftp * Effort.whenExhausted) : demand
    }

    private mutating func pedal(at watts: Double, for seconds: Double) {
        steadyPower.ease(toward: watts, lag: lagSeconds, over: seconds)
        let wobble = Double.random(in: Self.cadenceWobble, using: &random)
        cadence.ease(toward: chosenCadence + wobble, lag: Lag.cadence, over: seconds)
    }

    private mutating func coast(for seconds: Double) {
        steadyPower.ease(toward: 0, lag: Lag.stopping, over: seconds)
        cadence.ease(toward: 0, lag: Lag.cadence, over: seconds)
        if cadence < Self.slowestCadence {
            cadence = 0
        }
    }
}

extension Double {
    /// Approaches `goal` exponentially, with a time constant of `lag` seconds.
    fileprivate mutating func ease(toward goal: Double, lag: Double, over seconds: Double) {
        let shareCovered = 1 - exp(-seconds / lag)
        self += (goal - self) * shareCovered
    }
}
