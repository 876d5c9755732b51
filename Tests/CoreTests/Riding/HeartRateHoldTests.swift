import Foundation
import Quantities
import Riding
import Testing
import Workouts

@Suite struct HeartRateHoldTests {
    /// It lags, drifts by 15 bpm in an hour, and is read late, in whole beats, with noise.
    struct Heart: Sendable {
        static let all = [20.0, 40, 60].flatMap { lag in
            [80.0, 110, 150].flatMap { slope in
                [-15.0, 0, 15].map { Heart(lagSeconds: lag, bpmPerFTP: slope, misjudgedBpm: $0) }
            }
        }

        let lagSeconds: Double
        let bpmPerFTP: Double
        /// How far from the target it settles at the likely power.
        let misjudgedBpm: Double
    }

    private static let aim = HeartRateHold.Aim(step: 0, bpm: 140, likelyShare: 0.76)

    /// `strap` may spoil the reading of a second.
    private func ride(_ heart: Heart, strap: (Int, Double) -> Double? = { $1 }) -> [(bpm: Double, share: Double)] {
        var random = SeededRandom(seed: 1)
        var hold = HeartRateHold()
        var seconds = [(bpm: 80.0, share: 0.5)]
        for second in 0..<3600 {
            let share = hold.share(toward: Self.aim)
            let drift = 15 * Double(second) / 3600
            let settled = 140 + heart.misjudgedBpm + heart.bpmPerFTP * (share - 0.76) + drift
            let last = seconds[second].bpm
            seconds.append((last + (settled - last) * (1 - exp(-1 / heart.lagSeconds)), share))

            let reading = (seconds[max(0, second - 5)].bpm + .random(in: -1.5...1.5, using: &random)).rounded()
            hold.steer(toward: Self.aim, heartRate: strap(second, reading), madeShare: share)
        }
        return seconds
    }

    @Test(arguments: Heart.all)
    func itHoldsWithinThreeBeatsAfterFiveMinutesAndDoesNotSwing(heart: Heart) throws {
        let held = ride(heart).dropFirst(300)
        #expect(try #require(held.map { abs($0.bpm - 140) }.max()) <= 3)

        let changesInMinute = zip(held, held.dropFirst(60)).map { abs($1.share - $0.share) }
        #expect(try #require(changesInMinute.max()) <= 0.04)
    }

    @Test(arguments: [nil, 0, 70, 125] as [Double?])
    func aStrapThatFailsRaisesNothing(stuckAt: Double?) throws {
        let seconds = ride(Heart(lagSeconds: 40, bpmPerFTP: 110, misjudgedBpm: 0)) { $0 < 600 ? $1 : stuckAt }
        // A value that is near the truth is seen to be stuck only after half a minute.
        let noticed = stuckAt == 125 ? 632 : 602
        #expect(seconds[noticed...].allSatisfy { $0.share <= seconds[602].share })
    }

    @Test func aHeartThatNeverGetsThereMeetsTheLimit() throws {
        let shares = ride(Heart(lagSeconds: 40, bpmPerFTP: 80, misjudgedBpm: -50)).map(\.share)
        #expect(shares.max() == 1.05)
        #expect(zip(shares.dropFirst(2), shares.dropFirst(3)).allSatisfy { $1 - $0 <= 0.0031 })
    }

    private static func step(bpm: Double) -> Step {
        Step(.steady, seconds: 60, target: Target(.bpm, bpm))
    }

    @Test func withNoStrapAHarderStepAsksNoMoreOfTheTrainer() {
        let bench = Bench([Self.step(bpm: 130), Self.step(bpm: 160)]).pass(100)
        #expect(bench.targets == [100])
        #expect(bench.snapshot.lacksHeartRate)
    }

    @Test func aBikeThatCannotBeSteeredGetsAMovingTarget() throws {
        let strap = Bench.Device.sensor(.heartData, Bench.Packet.heartRate(bpm: 150))
        let bench = Bench([Self.step(bpm: 140)], devices: ["meter": .meter(watts: 150), "strap": strap]).pass(5)
        let first = try #require(bench.snapshot.target)
        #expect(try #require(bench.pass(20).snapshot.target) < first)
    }

    @Test func aHeartThatSlowedInADropoutIsBelieved() {
        var hold = HeartRateHold()
        for reading in [165, 166] + Array(repeating: nil, count: 60) + [125.0] {
            hold.steer(toward: Self.aim, heartRate: reading, madeShare: 1)
        }
        #expect(!hold.isBlind)
    }
}
