import Activities
import Planning
import Quantities
import Strength
import Testing

@Suite struct CalendarEntryTests {
    private static let noon = Diary.time(day: 0)

    @Test(
        arguments: [
            (Diary.activity(at: noon, workout: "tempo"), true),
            (Diary.activity(at: noon, workout: "sprints"), false),
            (Diary.activity(at: noon), false),
            (Diary.activity(at: noon, origin: .imported), true),
            (Diary.activity(at: noon, origin: .imported, sport: .running), false),
            (Diary.activity(at: noon, origin: .simulated, workout: "tempo"), false),
            (Diary.activity(at: Diary.time(day: 1), workout: "tempo"), false),
            (Diary.activity(at: Diary.time(day: 0, hour: 23, hoursAheadOfUTC: -8), workout: "tempo"), true),
        ] as [(ActivityEntry, Bool)]
    )
    func aRideIsDoneByItsWorkoutOrAnImportedRideOnItsDay(activity: ActivityEntry, isDone: Bool) {
        let entries = Diary.calendar([Diary.planned(day: 0, workout: "tempo")], activities: [activity])
        #expect(entries.map(\.isDone) == [isDone])
    }

    @Test func aTickedRideIsDone() {
        #expect(Diary.calendar([Diary.planned(day: 0, isTicked: true)]).map(\.isDone) == [true])
    }

    @Test func anActivityFulfilsOnlyOneRide() {
        let planned = [Diary.planned("first", day: 0), Diary.planned("second", day: 0)]
        let entries = Diary.calendar(planned, activities: [Diary.activity(at: Self.noon, workout: "tempo")])
        #expect(entries.map(\.isDone) == [true, false])
    }

    @Test func aRideWhoseWorkoutIsDeletedIsLeftOutAndClaimsNothing() {
        let planned = [Diary.planned("first", day: 0, workout: "deleted"), Diary.planned("second", day: 0)]
        let entries = Diary.calendar(planned, activities: [Diary.activity(at: Self.noon, origin: .imported)])
        #expect(entries.map(\.ride.id) == ["second"])
        #expect(entries.map(\.isDone) == [true])
    }

    @Test(
        arguments: [(7, "weekly", true), (14, "weekly", true), (6, "weekly", false), (14, "other", false)]
            as [(Int, SeriesID, Bool)]
    )
    func theRestOfASeriesBeginsOnARidesDay(day: Int, series: SeriesID, isInTheRest: Bool) {
        let picked = Diary.planned("picked", day: 7, series: "weekly")
        #expect(Diary.planned(day: day, series: series).isSameOrLater(than: picked) == isInTheRest)
    }

    @Test func aRideInNoSeriesStandsAlone() {
        let picked = Diary.planned("picked", day: 7)
        #expect(picked.isSameOrLater(than: picked))
        #expect(!Diary.planned(day: 14).isSameOrLater(than: picked))
    }
}

/// The week begins on day 0, and today is its Thursday.
@Suite struct CalendarWeekTests {
    private func week(sessions: [Session] = [], planned: [PlannedRide] = [], squatDays: [Weekday] = []) -> CalendarWeek
    {
        let plan = StrengthPlan(routines: squatDays.map { Routine(on: $0, ladders: [.squat]) }, hasBar: true)
        return CalendarWeek(
            from: Diary.day(0),
            sessions: sessions,
            planned: Diary.calendar(planned),
            strengthPlan: plan,
            today: Diary.day(3)
        )
    }

    @Test func eachDayHasItsOwnSessionsInTheOrderDone() {
        let sessions = [
            Diary.ride(day: 7, stress: 1),
            Diary.ride(day: 1, hour: 18, stress: 2),
            Diary.ride(day: 1, hour: 7, stress: 4),
        ]
        let week = week(sessions: sessions)
        let loads: [[Double]] = week.days.map { $0.sessions.map(\.load) }
        #expect(week.days.map(\.day) == (0...6).map(Diary.day))
        #expect(loads == [[], [4, 2], [], [], [], [], []])
        #expect(week.totals.load == 6)
    }

    @Test func aDayIsDoneByARealSessionOrATickAndElseMissed() {
        let week = week(
            sessions: [Diary.ride(day: 1, origin: .simulated), Diary.ride(day: 0)],
            planned: [Diary.planned(day: 2), Diary.planned(day: 3), Diary.planned(day: 4, isTicked: true)],
            squatDays: [.saturday]
        )
        #expect(week.days.map(\.state) == [.done, .free, .missed, .planned, .done, .planned, .free])
    }

    @Test func laddersAreDueFromTodayOnWhateverWasRidden() {
        let week = week(sessions: [Diary.ride(day: 3)], squatDays: [.wednesday, .thursday, .sunday])
        #expect(week.days.map { $0.routineDue?.ladders ?? [] } == [[], [], [], [.squat], [], [], [.squat]])
    }

    @Test func noLadderIsDueAfterTheDaysStrengthWorkout() {
        let week = week(sessions: [Diary.strengthWorkout(day: 3)], squatDays: [.thursday])
        #expect(week.days[3].routineDue == nil)
    }
}
