import Quantities

/// Finds the power that keeps the heart at a target.
///
/// It begins a little under the power that the target usually takes, and then steers by a proportional and an integral
/// term. Both are tuned for hearts that lag 20 to 60 s. Power is a share of FTP throughout.
public struct HeartRateHold: Sendable {
    /// What one second of a step asks for.
    public struct Aim: Sendable {
        let step: Int
        let bpm: Double
        let likelyShare: Double

        public init(step: Int, bpm: Double, likelyShare: Double) {
            self.step = step
            self.bpm = bpm
            self.likelyShare = likelyShare
        }
    }

    private static let shareWithoutHeartRate = 0.5
    private static let openingMargin = 0.05
    private static let shareRange = 0.25...1.05
    private static let mostAboveLikely = 0.3
    /// The heart is given this long to answer a new step or a restart.
    private static let secondsToAnswer = 30
    private static let proportionalGain = 0.009
    private static let integralGain = 0.00025
    private static let changeInSecond = -0.005...0.003
    private static let bpmOnTarget = 3.0
    /// Where nobody steers, the target does not run away from a rider who makes less of it than this.
    private static let leastShareFollowed = 0.9

    private var share = HeartRateHold.shareWithoutHeartRate
    /// A strap that turns out to be stuck takes the power back to this.
    private var shareAtLastChange = HeartRateHold.shareWithoutHeartRate
    private var pulse = TrustedPulse()
    private var lastAim: Aim?
    private var secondsHeld = 0
    /// From the likely power to the one that last held the heart on target.
    private var learnedOffset = -HeartRateHold.openingMargin

    public init() {}

    /// The strap is silent, or is not believed.
    public var isBlind: Bool { lastAim != nil && pulse.bpm == nil }

    /// A step that has not had its first second asks for no more than the one before.
    public func share(toward aim: Aim) -> Double {
        aim.step == lastAim?.step ? share : min(share, aim.likelyShare)
    }

    /// Once a second. `madeShare` is the power that the rider makes.
    public mutating func steer(toward aim: Aim, heartRate: Double?, madeShare: Double?) {
        let before = pulse.bpm
        pulse.add(heartRate)

        var wanted = share
        if let lastAim, lastAim.step == aim.step {
            secondsHeld += 1
            wanted += aim.likelyShare - lastAim.likelyShare
            wanted += correction(toward: aim, from: before, isFollowed: isFollowed(by: madeShare))
        } else {
            secondsHeld = 0
            wanted = aim.likelyShare + learnedOffset
        }
        let most = pulse.bpm == nil ? min(share, shareAtLastChange) : aim.likelyShare + Self.mostAboveLikely
        share = min(wanted, most).clamped(to: Self.shareRange)
        lastAim = aim
        if pulse.bpm != nil, pulse.secondsUnchanged == 0 {
            shareAtLastChange = share
        }

        if let bpm = pulse.bpm, abs(bpm - aim.bpm) <= Self.bpmOnTarget, secondsHeld >= Self.secondsToAnswer {
            learnedOffset = share - aim.likelyShare
        }
    }

    /// The heart slows in a pause, which is no reason for more power.
    public mutating func notePause() {
        secondsHeld = 0
        pulse = TrustedPulse()
    }

    /// For a second in a step of another kind.
    public mutating func letGo() {
        share = min(share, Self.shareWithoutHeartRate)
        lastAim = nil
        pulse = TrustedPulse()
    }

    private func isFollowed(by madeShare: Double?) -> Bool {
        (madeShare ?? 0) >= share * Self.leastShareFollowed
    }

    private func correction(toward aim: Aim, from before: Double?, isFollowed: Bool) -> Double {
        guard let before, let bpm = pulse.bpm else { return 0 }
        let error = aim.bpm - bpm
        guard secondsHeld >= Self.secondsToAnswer || error < 0 else { return 0 }

        let change = Self.integralGain * error - Self.proportionalGain * (bpm - before)
        let allowed = isFollowed || error < 0 ? change : 0
        return allowed.clamped(to: Self.changeInSecond)
    }
}
