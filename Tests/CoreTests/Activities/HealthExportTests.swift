import Activities
import Quantities
import TestSupport
import Testing
import TextFormats

@Suite struct HealthExportTests {
    private func read(_ elements: String...) -> HealthExport {
        let export = HealthExport()
        _ = XMLStream(export, reading: Array("<HealthData>\(elements.joined())</HealthData>".utf8))
        export.finish()
        return export
    }

    private func record(_ type: String, _ value: String, unit: String = "count/min", at time: String) -> String {
        """
        <Record type="HKQuantityTypeIdentifier\(type)" unit="\(unit)" value="\(value)"
         startDate="2024-01-01 \(time) +0100"/>
        """
    }

    /// Lasts a minute from `MadeActivity.start`.
    private func workout(_ type: String = "Cycling", attributes: String = "", content: String = "") -> String {
        """
        <Workout workoutActivityType="HKWorkoutActivityType\(type)" \(attributes)
         startDate="2024-01-01 01:00:00 +0100" endDate="2024-01-01 01:01:00 +0100">\(content)</Workout>
        """
    }

    private func activity(in export: HealthExport) throws -> Activity {
        try #require(export.workouts.first?.activity(heartRates: export.heartRates))
    }

    private static let sports: [(String, Sport?)] = [
        ("Cycling", .cycling), ("FunctionalStrengthTraining", .strength), ("HandCycling", nil), ("Running", nil),
    ]

    @Test(arguments: sports)
    func onlyCyclingAndStrengthBecomeActivities(type: String, sport: Sport?) throws {
        let workout = try #require(read(workout(type)).workouts.first)
        #expect(workout.activity(heartRates: HeartRates())?.header.sport == sport)
    }

    @Test func olderExportGivesTotalsAsAttributes() throws {
        let totals = #"totalDistance="2" totalDistanceUnit="mi" totalEnergyBurned="418.4" totalEnergyBurnedUnit="kJ""#
        let activity = try activity(in: read(workout(attributes: totals)))
        #expect(activity.header.localStart == LocalTime(unixTime: MadeActivity.start, utcOffset: 3600))
        #expect(activity.summary.recordedSeconds == 60)
        #expect(activity.summary.metres == 3218.688)
        #expect(isClose(activity.summary.kilocalories, to: 100, within: 1e-9))
    }

    @Test func newerExportGivesTotalsAsStatistics() throws {
        let statistics = """
            <WorkoutStatistics type="HKQuantityTypeIdentifierDistanceCycling" sum="0.5" unit="km"/>
            <WorkoutStatistics type="HKQuantityTypeIdentifierActiveEnergyBurned" sum="12" unit="Cal"/>
            <WorkoutStatistics type="HKQuantityTypeIdentifierBasalEnergyBurned" sum="2" unit="Cal"/>
            <WorkoutStatistics type="HKQuantityTypeIdentifierHeartRate" average="131.5" unit="count/min"/>
            """
        let summary = try activity(in: read(workout(content: statistics))).summary
        #expect(summary.metres == 500)
        #expect(summary.kilocalories == 12)
        #expect(summary.meanHeartRate == 131.5)
    }

    @Test func pausesAndTheDurationLimitTheSeconds() throws {
        let events = """
            <WorkoutEvent type="HKWorkoutEventTypePause" date="2024-01-01 01:00:02 +0100"/>
            <WorkoutEvent type="HKWorkoutEventTypeResume" date="2024-01-01 01:00:50 +0100"/>
            """
        let export = read(workout(attributes: #"duration="0.1" durationUnit="min""#, content: events))
        #expect(try activity(in: export).values(of: .time) == [0, 1, 50, 51, 52, 53])
    }

    @Test func heartRateIsDrawnStraightBetweenReadingsAndHeldBriefly() throws {
        let export = read(
            record("HeartRate", "130", at: "01:00:30"),
            record("HeartRate", "100", at: "01:00:00"),
            workout()
        )
        let rising: [Int?] = Array(100...130)
        let held = [Int?](repeating: 130, count: 5)
        let unknown = [Int?](repeating: nil, count: 24)
        #expect(try activity(in: export).values(of: .heartRate) == rising + held + unknown)
    }

    @Test func sparseHeartRatesAreLeftOut() throws {
        let export = read(
            record("HeartRate", "100", at: "01:00:00"),
            record("HeartRate", "130", at: "01:00:31"),
            workout()
        )
        #expect(try activity(in: export).recording[.heartRate].knownCount == 0)
    }

    @Test func recordsAreCountedButOnlySoundHeartRatesKept() {
        let export = read(
            record("HeartRate", "72.25", at: "01:00:00"),
            record("HeartRate", "900", at: "01:00:01"),
            record("StepCount", "90", at: "01:00:02"),
            "<Correlation>\(record("HeartRate", "80", at: "01:00:03"))</Correlation>"
        )
        #expect(export.root == "HealthData")
        #expect(export.records == 3)
        #expect(export.heartRateRecords == 2)
        #expect(export.heartRates.readings.map(\.bpm) == [72.25])
    }

    @Test func lastSoundWeightOfALocalDayIsKept() throws {
        let export = read(
            record("BodyMass", "200", unit: "lb", at: "00:30:00"),
            record("BodyMass", "70", unit: "kg", at: "00:10:00"),
            record("BodyMass", "7", unit: "kg", at: "09:00:00"),
            record("BodyMass", "70", unit: "bags", at: "10:00:00")
        )
        let day = try #require(Day(year: 2024, month: 1, day: 1))
        #expect(Array(export.weights.keys) == [day])
        #expect(isClose(export.weights[day]?.kilograms, to: 90.718_474, within: 1e-9))
    }
}
