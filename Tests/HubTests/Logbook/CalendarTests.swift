import Activities
import Logbook
import Planning
import Quantities
import Testing
import Workouts

@Suite struct CalendarTests {
    private let today = Day(number: 20_600)
    private let looseLegs: WorkoutID = "built-in-loose-legs"
    private let sixWeekPlan = TrainingPlan.all[0]
    private let eightWeekPlan = TrainingPlan.all[1]
    private let home: Home
    private let logbook: Logbook

    init() throws {
        home = try Home()
        logbook = try home.logbook()
    }

    private func planned() throws -> [CalendarEntry] {
        let weeks = try logbook.calendar.weeks(in: today...today.advanced(by: 200), today: today)
        return weeks.flatMap(\.days).flatMap(\.planned)
    }

    /// With two rides a week.
    private func start(_ plan: TrainingPlan, inDays days: Int) throws -> TrainingCalendar.StartedPlan {
        let weekdays = [today.weekday, today.advanced(by: 3).weekday]
        return try logbook.calendar.start(StartPlan(plan, on: weekdays, from: today.advanced(by: days)))
    }

    @Test(arguments: [(Origin.live, true), (.imported, true), (.simulated, false), (.replay, false)])
    func onlyARealRideTicksOffThePlan(origin: Origin, isDone: Bool) throws {
        try logbook.calendar.schedule(ScheduleRide(looseLegs, on: today))
        try logbook.addRide(on: today, origin: origin, workout: looseLegs)
        #expect(try planned().map(\.isDone) == [isDone])
    }

    @Test func aNewPlanReplacesOnlyWhatIsLeftOfTheLastOne() throws {
        try logbook.calendar.schedule(ScheduleRide(looseLegs, on: today.advanced(by: 1), weeks: 4))
        #expect(try start(eightWeekPlan, inDays: 0).replaced == nil)
        try logbook.addRide(on: today.advanced(by: 7))

        let replaced = try #require(try start(sixWeekPlan, inDays: 7).replaced)
        // The weekly ride, the first plan's first week and its ride that is done, and the second plan.
        #expect(try planned().count == 4 + 3 + 12)
        try logbook.calendar.undo(replaced)
        #expect(try planned().count == 4 + 16 + 12)
    }

    @Test func aNewPlanLeavesALaterPlanAndACoachsRidesAlone() throws {
        for text in ["- 1m 50%", "- 2m 50%"] {
            let own = try logbook.library.save(
                SaveWorkout(WorkoutText(text).workout, editedID: nil, openedRevision: nil)
            )
            try logbook.calendar.schedule(ScheduleRide(own.id, on: today.advanced(by: 1)))
        }
        _ = try start(eightWeekPlan, inDays: 60)
        #expect(try start(sixWeekPlan, inDays: 0).replaced == nil)
    }

    /// The history has one FTP for each day, up to today.
    @Test(arguments: [([200], 285), ([180, 200], 285), ([300, 200], nil), ([290], nil)] as [([Int], Int?)])
    func aRecentRideSuggestsAnFTPUnlessTheRiderHasLoweredItSince(history: [Int], suggestion: Int?) throws {
        try logbook.addRide(on: today.advanced(by: -5), watts: 300)
        for (age, watts) in history.reversed().enumerated() {
            try logbook.profile.record(RecordMeasurement(ftp: Watts(watts), on: today.advanced(by: -age), today: today))
        }
        let overview = try logbook.reloaded().trends.overview(today: today)
        #expect(overview.suggestedFTP?.value == suggestion)
    }
}
