import Activities
import PaincaveKit
import Planning
import Quantities
import Testing
import TrainingStore
import Workouts

@_spi(Storage) @testable import Logbook

@Suite struct CoachTests {
    private let site: Site

    init() throws {
        site = try Site()
        try site.settleIn()
    }

    private func lookAfter(days: Int) throws -> String {
        site.clock.pass(seconds: days * 86_400)
        return try site.get("/").text
    }

    @Test(arguments: TrainingPlan.all.map(\.name))
    func aFixedPlanStaysAsItIsHoweverMuchIsMissed(name: String) throws {
        let fields: Call.Fields = ["plan": name, "day": Site.today, "weekday": "1", "weekday": "3", "weekday": "5"]
        try site.post("/calendar/plan", fields)
        let laid = try site.plannedRides()
        #expect(try !lookAfter(days: 14).contains("Your plan has changed"))
        #expect(try site.plannedRides() == laid)
    }

    @Test func mendingLeavesWhatTheRiderPlacedOrMoved() throws {
        try site.post("/plan", ["hours": "6", "days": "135"])
        let moved = try #require(try site.plannedRides().first { $0.day.iso == "2026-03-12" })
        try site.post("/calendar/\(moved.id)/change", ["day": "2026-03-13"])
        try site.post("/calendar", ["workout": LibraryEntry.firstRideID.rawValue, "day": "2026-03-15"])

        #expect(try lookAfter(days: 7).contains("You missed 3 rides"))
        let week = try site.plannedRides().filter { ("2026-03-11"..."2026-03-15").contains($0.day.iso) }
        #expect(week.map(\.day.iso) == ["2026-03-13", "2026-03-14", "2026-03-15"])
        #expect(week.first?.workoutID == moved.workoutID)
        #expect(week.last?.workoutID == LibraryEntry.firstRideID)
    }

    private var standing: Coach.Standing {
        get throws { try site.logbook.coach.standing(today: Day(unixTime: site.clock.unixTime, utcOffset: 0)) }
    }

    private func takeOff(_ first: String, _ last: String, ill: String = "yes") throws {
        try site.post("/plan/time-off", ["ill": ill, "first": first, "last": last])
        try site.get("/plan")
    }

    @Test func aPlanLastsUntilItsEvent() throws {
        try site.post("/plan", ["hours": "6", "days": "13", "event": "2026-03-30"])
        #expect(try lookAfter(days: 27).contains("Rest day"))
        #expect(try lookAfter(days: 1).contains("Today is your event"))
        _ = try lookAfter(days: 1)
        #expect(try standing.plan == nil)
    }

    @Test func aPlanThatIsEndedWithAChangeUnseenIsGone() throws {
        try site.post("/plan", ["hours": "6", "days": "135"])
        try takeOff("2026-03-04", "2026-03-06")
        let first = try #require(try site.plannedRides().first)
        try site.post("/calendar/\(first.id)/remove", ["later": "yes"])
        #expect(try standing.plan == nil)
    }

    @Test func aPlanMendsUntilTheNextTakesOverAndNoFurther() throws {
        try site.post("/plan", ["hours": "6", "days": "135"])
        try site.post("/plan", ["hours": "3", "days": "04", "day": "2026-03-23"])
        try takeOff("2026-03-03", "2026-03-05")
        let rides = try site.plannedRides()
        #expect(rides.first?.day.iso == "2026-03-07")
        #expect(Set(rides.filter { $0.day.iso >= "2026-03-23" }.map(\.day.weekday)) == [.monday, .friday])
    }

    @Test func aLongerIllnessKeepsItsFirstDaysAlsoThroughAnUndo() throws {
        try site.post("/plan", ["hours": "6", "days": "135"])
        try takeOff("2026-03-02", "2026-03-06")
        try site.post("/plan/accept")
        #expect(try lookAfter(days: 3).contains("You are ill"))
        try takeOff("2026-03-05", "2026-03-10")
        #expect(try standing.plan?.timeOff.map(\.days.count) == [3, 6])
        try site.post("/plan/undo")
        #expect(try standing.plan?.timeOff.map(\.days.count) == [5])
    }

    @Test func aNewPlanKeepsAHoliday() throws {
        try site.post("/plan", ["hours": "6", "days": "135"])
        try takeOff("2026-03-09", "2026-03-15", ill: "no")
        _ = try site.page(after: site.post("/plan", ["hours": "4", "days": "04"]))
        #expect(try !site.plannedDays().contains { ("2026-03-09"..."2026-03-15").contains($0) })
    }

    @Test func aHardRideThatIsMovedPushesTheNextOneAway() throws {
        try site.post("/plan", ["hours": "6", "days": "135"])
        try site.post("/calendar", ["workout": "made-vo2-max-60-5", "day": "2026-03-04"])
        #expect(try lookAfter(days: 0).contains("the days beside it are easier"))
        let beside = try site.plannedRides().filter { ["2026-03-03", "2026-03-05"].contains($0.day.iso) }
        #expect(beside.map { Recipe(id: $0.workoutID)?.family.type.isHard } == [false, false])
    }

    @Test func aVariantTakesThePlannedRidesPlace() throws {
        try site.post("/plan", ["hours": "6", "days": "135"])
        let first = try #require(try site.plannedRides().first)
        try site.post("/calendar/\(first.id)/change", ["workout": "made-tempo-30-1"])
        try takeOff("2026-03-20", "2026-03-22")
        #expect(try site.plannedRides().filter { $0.day == first.day }.map(\.workoutID) == ["made-tempo-30-1"])
    }

    @Test func aPlanThatIsOverAlreadyIsRefused() {
        #expect(site.send(.post("/plan", ["hours": "6", "days": "135", "day": "2025-03-02"])).status == 400)
    }

    @Test func aRideThatFeltEasyRaisesTheLevelByTwo() throws {
        let recipe = Recipe(.threshold, minutes: 30, level: 3)
        let timeline = Timeline(recipe.workout)
        let samples = (0..<1800).map { second in
            let step = timeline.entries.lastIndex { $0.start <= Double(second) }
            return Sample([.time: second, .power: 400, .step: step])
        }
        let header = ActivityHeader.ride(origin: .live, start: site.clock.unixTime - 3600)
        let activity = Activity(header: header, recording: Recording(samples))
        var source = ActivitySource(activity, kind: .ridden)
        source.workoutID = recipe.id
        let packed = PackedSource(source, recording: activity.recording)
        _ = try site.logbook.write { try ActivityFiling(into: $0).admit(ridden: packed, workout: recipe.workout) }

        #expect(try standing.diary.levels[.threshold] == 4)
        try site.post("/history/\(header.id)/effort", ["effort": "2"])
        #expect(try standing.diary.levels[.threshold] == 5)
    }
}
