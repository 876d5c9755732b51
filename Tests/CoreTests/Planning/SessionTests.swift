import Activities
import Physiology
import Planning
import Quantities
import TestSupport
import Testing

// An hour at intensity I has a load of 100 I². An effort E stands for an intensity of 0.4 + 0.065 E.
@Suite struct SessionTests {
    /// An hour, whose power gives a load of 70.
    struct Evidence: Sendable {
        var sport = Sport.cycling
        var powerSeconds = 0
        var maxPower = 300
        var effort: Int?
        var heartRate: Double?
        var limits = Diary.unknownHeartRates
        let basis: LoadBasis
        let load: Double

        var session: Session {
            var header = Diary.header(at: Diary.time(day: 0))
            header.sport = sport
            header.effort = effort
            var summary = Summary(recordedSeconds: 3600)
            summary.powerSeconds = powerSeconds
            summary.maxPower = maxPower
            summary.stress = 70
            summary.meanHeartRate = heartRate
            let activity = ActivityEntry(header: header, workoutID: nil, elapsedSeconds: 4000, summary: summary)
            return Session(.activity(activity), heartRates: limits)
        }
    }

    @Test(arguments: [
        Evidence(powerSeconds: 3600, effort: 8, heartRate: 150, basis: .power, load: 70),
        Evidence(powerSeconds: 1800, basis: .power, load: 70),
        Evidence(powerSeconds: 1799, basis: .assumedEffort, load: 35.4025),
        Evidence(powerSeconds: 3600, maxPower: 0, basis: .assumedEffort, load: 35.4025),
        Evidence(effort: 8, heartRate: 150, basis: .givenEffort, load: 84.64),
        Evidence(heartRate: 170.5, basis: .heartRate, load: 100),
        Evidence(heartRate: 118, limits: HeartRateLimits(resting: 50, maximum: 150), basis: .heartRate, load: 64),
        Evidence(sport: .strength, basis: .assumedEffort, load: 52.5625),
    ])
    func anActivitysLoadRestsOnTheBestEvidence(_ evidence: Evidence) {
        let session = evidence.session
        #expect(session.basis == evidence.basis)
        #expect(isClose(session.load, to: evidence.load, within: 1e-9))
        #expect(session.seconds == 3600)
    }

    @Test(
        arguments: [
            (StrengthDayNotes(), .assumedEffort, 52.5625),
            (StrengthDayNotes(meanHeartRate: 170.5), .heartRate, 100),
            (StrengthDayNotes(effort: 8, meanHeartRate: 170.5), .givenEffort, 84.64),
        ] as [(StrengthDayNotes, LoadBasis, Double)]
    )
    func aStrengthWorkoutsLoadRestsOnItsNotes(notes: StrengthDayNotes, basis: LoadBasis, load: Double) {
        let session = Diary.strengthWorkout(day: 0, notes: notes)
        #expect(session.basis == basis)
        #expect(isClose(session.load, to: load, within: 1e-9))
        #expect(session.counts)
    }

    @Test(arguments: [(1, 13), (23, -8)])
    func aSessionLiesOnTheLocalDayAndClock(hour: Int, hoursAheadOfUTC: Int) {
        let start = Diary.time(day: 3, hour: hour, hoursAheadOfUTC: hoursAheadOfUTC)
        let session = Diary.session(of: Diary.activity(at: start))
        #expect(session.day == Diary.day(3))
        #expect(session.clock == hour * 3600)
    }

    @Test(arguments: [(Origin.live, true), (.imported, true), (.simulated, false), (.replay, false)])
    func onlyWhatWasReallyDoneCounts(origin: Origin, counts: Bool) {
        #expect(Diary.ride(day: 0, origin: origin).counts == counts)
    }

    @Test func sessionsAreOrderedByDayAndThenByClock() {
        let sessions = [
            Diary.ride(day: 1, hour: 7),
            Diary.ride(day: 0, hour: 23),
            Diary.strengthWorkout(day: 1),
            Diary.strengthWorkout(day: 1, hour: 18),
        ]
        #expect(sessions.newestFirst.map { $0.clock / 3600 } == [18, 7, 0, 23])
    }

    @Test func fitnessSumsEachDaysRealSessions() throws {
        let sessions = [
            Diary.ride(day: -5, origin: .simulated),
            Diary.ride(day: 0, stress: 30),
            Diary.ride(day: 0, stress: 54),
            Diary.ride(day: 1, origin: .replay),
        ]
        let days = sessions.fitness(through: Diary.day(1))
        try #require(days.map(\.day) == [Diary.day(0), Diary.day(1)])
        #expect(days[0].fitness == 2)
        #expect(days[0].fatigue == 12)
        #expect(days[1].form == -10)
        #expect(isClose(days[1].fatigue, to: 10.2857, within: 0.0001))
    }
}
