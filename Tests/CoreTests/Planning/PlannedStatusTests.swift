import Activities
import Planning
import Quantities
import Testing

@Suite struct PlannedStatusTests {
    /// The workout lasts ten minutes, and was planned for day 0.
    @Test(
        arguments: [(12, 0, .planned), (12, 1, .missed), (300, 0, .partial), (300, 1, .partial), (480, 1, .done)]
            as [(Int, Int, CalendarEntry.Status)]
    )
    func theStatusGoesByTheTimeRidden(seconds: Int, today: Int, expected: CalendarEntry.Status) {
        let header = Diary.header(at: Diary.time(day: 0))
        let ride = ActivityEntry(
            header: header, workoutID: "tempo", elapsedSeconds: seconds, summary: Summary(recordedSeconds: seconds))
        let entries = Diary.calendar([Diary.planned(day: 0)], activities: [ride])
        #expect(entries.map { $0.status(today: Diary.day(today)) } == [expected])
    }

    @Test func aPlansRideTakesAnyWorkoutButOneThatIsPlannedBesideIt() {
        let ride = Diary.activity(at: Diary.time(day: 0), workout: "other")
        let ofPlan = Diary.planned(day: 0, source: .trainingPlan)
        #expect(Diary.calendar([ofPlan], activities: [ride]).map(\.isDone) == [true])
        #expect(
            Diary.calendar([ofPlan, Diary.planned("b", day: 0, workout: "other")], activities: [ride]).map(\.isDone)
                == [false, true])
    }

    @Test(arguments: [(3600, 13.0, false), (3600, 45, true), (2400, 55, true), (2400, 40, false)])
    func anotherRideIsJudgedByItsLoadToo(seconds: Int, load: Double, isDone: Bool) {
        var header = Diary.header(at: Diary.time(day: 0))
        header.ftp = Watts(250)
        var summary = Summary(recordedSeconds: seconds)
        summary.stress = load
        let ride = ActivityEntry(header: header, workoutID: nil, elapsedSeconds: seconds, summary: summary)
        let planned = PlannedRide(
            id: "a", day: Diary.day(0), workoutID: "made-sweet-spot-60-3", source: .trainingPlan, series: nil)
        #expect(CalendarEntry.all(of: [planned], activities: [ride], workout: LibraryEntry.builtIn)[0].isDone == isDone)
    }
}
