import Activities
import Planning
import Quantities
import Testing
import Workouts

@Suite struct VerdictTests {
    private let workout = WorkoutText("- 5m 50% warmup\n\n4x\n- 3m 110%\n- 3m 50%").workout

    /// `watts` gives each second's power, from the interval's number and the second within it. Nil ends the ride.
    private func verdict(_ watts: (_ interval: Int, _ second: Int) -> Int?) throws -> Verdict {
        var steps: [Int?] = []
        var power: [Int?] = []
        for (index, entry) in Timeline(workout).entries.enumerated() {
            for second in 0..<Int(entry.step.seconds ?? 0) {
                guard let value = index % 2 == 1 ? watts(index / 2 + 1, second) : 100 else { break }
                steps.append(index)
                power.append(value)
            }
        }
        var recording = Recording(times: Column(steps.indices.map(Optional.some)))
        recording[.step] = Column(steps)
        recording[.power] = Column(power)
        return try #require(Verdict(of: recording, workout: workout, id: nil, ftp: Watts(200)))
    }

    @Test func aTrainerThatLagsCostsNoInterval() throws {
        let verdict = try verdict { _, second in second < 5 ? 100 : 216 }
        #expect(verdict.hitCount == 4)
        #expect(verdict.outcome == .completed)
        #expect(verdict.type == .vo2Max)
    }

    @Test func anIntervalThatIsTurnedDownOrCutShortIsMissed() throws {
        let faded = try verdict { interval, _ in interval == 4 ? 195 : 220 }
        let stopped = try verdict { interval, second in interval > 2 && second > 120 ? nil : 220 }
        #expect(faded.intervals.map(\.isHit) == [true, true, true, false])
        #expect(faded.outcome == .partly)
        #expect(stopped.outcome == .failed)
    }

    @Test(
        arguments: [
            (3, .completed, 7, 4), (3, .completed, nil, 4), (3, .completed, 2, 5), (3, .completed, 10, 3),
            (6, .completed, 7, 7), (1, .completed, 7, 3), (10, .completed, 2, 10),
            (3, .partly, 9, 3), (3, .failed, 9, 2), (8, .failed, 10, 3), (1, .failed, nil, 1),
        ] as [(Int, Verdict.Outcome, Int?, Int)]
    )
    func aRideMovesTheLevel(level: Int, outcome: Verdict.Outcome, effort: Int?, expected: Int) {
        #expect(RiderLevel.after([RiderLevel.Attempt(level: level, outcome: outcome, effort: effort)]) == expected)
    }

    @Test func easyRidesAndNearMissesKeepAHighLevel() {
        let strong = RiderLevel.Attempt(level: 7, outcome: .completed, effort: 7)
        let easy = RiderLevel.Attempt(level: 2, outcome: .completed, effort: 5)
        let near = RiderLevel.Attempt(level: 8, outcome: .partly, effort: 9)
        #expect(RiderLevel.after([strong, easy, easy, easy]) == 8)
        #expect(RiderLevel.after([near, near, near]) == 7)
    }

    @Test(arguments: [(50, Verdict.Outcome.failed), (500, .completed)])
    func aSprintMustBeRidden(watts: Int, outcome: Verdict.Outcome) {
        let workout = WorkoutText("- 20s max\n- 2m 50%\n- 20s max").workout
        let samples = (0..<40).map { Sample([.time: $0, .power: watts, .step: $0 < 20 ? 0 : 2]) }
        #expect(Verdict(of: Recording(samples), workout: workout, id: nil, ftp: Watts(200))?.outcome == outcome)
    }
}
