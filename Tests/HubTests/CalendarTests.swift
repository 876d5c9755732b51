import Activities
import Logbook
import Planning
import Quantities
import Testing
import TrainingStore
import Workouts

@Suite struct CalendarTests {
    private let today = Day(number: 20_600)
    private let home: Home
    private let logbook: Logbook

    init() throws {
        home = try Home()
        logbook = try home.logbook()
    }

    private func ride(on day: Day, origin: Origin, watts: Int = 200, workout: String? = nil) throws {
        let header = ActivityHeader(
            id: randomID(), title: "Ride", origin: origin, start: day.number * 86_400 + 3600, utcOffset: 0, ftp: nil,
            weightKilograms: nil)
        let recording = Recording((0..<1200).map { Sample([.time: $0, .power: watts]) })
        try home.store.add(
            PackedActivity(Activity(header: header, recording: recording)), workoutID: workout, for: logbook.person.id)
    }

    @Test(arguments: [(Origin.live, true), (.imported, true), (.simulated, false), (.replay, false)])
    func onlyARealRideTicksOffThePlan(origin: Origin, isDone: Bool) throws {
        try logbook.plan([(today, "built-in-loose-legs")])
        try ride(on: today, origin: origin, workout: "built-in-loose-legs")
        #expect(try logbook.calendar(in: today...today).map(\.isDone) == [isDone])
    }

    @Test func aNewPlanReplacesOnlyWhatIsLeftOfTheLastOne() throws {
        func planned() throws -> [CalendarEntry] { try logbook.calendar(in: today...today.advanced(by: 200)) }
        let days = [today.weekday, today.advanced(by: 3).weekday]
        try logbook.plan((0..<4).map { (today.advanced(by: 1 + 7 * $0), "built-in-loose-legs") })
        #expect(try logbook.lay(TrainingPlan.all[1], on: days, from: today).replaced == nil)
        try ride(on: today.advanced(by: 7), origin: .imported)
        let replaced = try #require(
            try logbook.lay(TrainingPlan.all[0], on: days, from: today.advanced(by: 7)).replaced)
        // The weekly ride, the first plan's first week and its ride that is done, and the second plan.
        #expect(try planned().count == 4 + 3 + 12)
        try home.store.restorePlannedRides(replaced, for: logbook.person.id)
        #expect(try planned().count == 4 + 16 + 12)
    }

    @Test func aNewPlanLeavesALaterPlanAndACoachsRidesAlone() throws {
        let days = [today.weekday, today.advanced(by: 3).weekday]
        let own = try ["- 1m 50%", "- 2m 50%"].map { try logbook.add(WorkoutText($0).workout).id }
        try logbook.plan(own.map { (today.advanced(by: 1), $0) })
        _ = try logbook.lay(TrainingPlan.all[1], on: days, from: today.advanced(by: 60))
        #expect(try logbook.lay(TrainingPlan.all[0], on: days, from: today).replaced == nil)
    }

    @Test(arguments: [([200], 285), ([180, 200], 285), ([300, 200], nil), ([290], nil)] as [([Int], Int?)])
    func aRecentRideSuggestsAnFTPUnlessTheRiderHasLoweredItSince(history: [Int], suggestion: Int?) throws {
        try ride(on: today.advanced(by: -5), origin: .imported, watts: 300)
        for (age, watts) in history.reversed().enumerated() { try logbook.setFTP(watts, on: today.advanced(by: -age)) }
        let curves = try home.store.powerCurves(for: logbook.person.id)
        #expect(try logbook.reloaded().suggestedFTP(from: curves, today: today)?.value == suggestion)
    }
}
