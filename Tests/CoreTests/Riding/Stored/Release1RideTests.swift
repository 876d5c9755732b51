import Activities
import Foundation
import Quantities
import Riding
import Routes
import Sensors
import TestSupport
import Testing
import Workouts

/// Captures, plans and progress that release 1 wrote. The sums are those of its own replays, exported as CSV.
@Suite struct Release1RideTests {
    struct Replay: CustomTestStringConvertible {
        let name: String
        let seconds: Int
        /// Of each channel that has a value.
        let sums: [Channel: Int]

        var testDescription: String { name }
    }

    private struct JournalRow: Decodable {
        let plan: RidePlanRecord
        let progress: RideProgressRecord
    }

    private static let replays = [
        Replay(
            name: "workout",
            seconds: 47,
            sums: [
                .time: 1227, .power: 9021, .targetPower: 10_871, .cadence: 3888, .heartRate: 2299,
                .millimetresPerSecond: 390_343, .centimetres: 932_356, .calories: 201_590, .lap: 112, .step: 79,
            ]
        ),
        Replay(
            name: "route",
            seconds: 44,
            sums: [
                .time: 946, .power: 9406, .cadence: 3150, .millimetresPerSecond: 311_331, .centimetres: 597_411,
                .calories: 252_177, .altitude: 22_458, .lap: 0,
            ]
        ),
        Replay(
            name: "courier",
            seconds: 90,
            sums: [
                .time: 4005, .power: 39_825, .cadence: 7920, .millimetresPerSecond: 1_046_449,
                .centimetres: 4_383_608, .calories: 1_781_655, .latitude: 64_425_997_520,
                .longitude: 26_847_375_409, .lap: 0,
            ]
        ),
        Replay(
            name: "curve",
            seconds: 22,
            sums: [
                .time: 231, .power: 5297, .millimetresPerSecond: 198_715, .centimetres: 212_014, .calories: 57_643,
                .lap: 0,
            ]
        ),
    ]

    // MARK: Captures

    @Test(arguments: replays)
    func aCaptureGivesTheSameSamples(expected: Replay) throws {
        let recording = try capture(expected.name).replay().recording
        var sums: [Channel: Int] = [:]
        for sample in recording.samples {
            // The CSV has no column for beats.
            for (channel, value) in sample.values where channel != .beats {
                sums[channel, default: 0] += value
            }
        }
        #expect(recording.count == expected.seconds)
        #expect(sums == expected.sums)
    }

    @Test(arguments: replays.map(\.name))
    func aCaptureEndsWithTheProgressThatWasStored(name: String) throws {
        let stored = try RideProgressRecord(json: fixture("\(name).progress.json")).progress
        let replayed = try capture(name).replay().progress
        // Another system's trigonometry may differ in the last digits.
        let expected = try JSONDecoder().decode(Loose.self, from: JSONEncoder().encode(RideProgressRecord(stored)))
        let found = try JSONDecoder().decode(Loose.self, from: JSONEncoder().encode(RideProgressRecord(replayed)))
        #expect(rounded(found) == rounded(expected))
    }

    @Test(arguments: replays.map(\.name))
    func aCaptureWrittenAgainSaysTheSameInVersion2(name: String) throws {
        let old = try capture(name)
        let bench = try Bench(plan: #require(old.plan), devices: [:])
        for entry in old.entries {
            bench.handle(entry.event, at: entry.at)
        }
        let text = bench.takeCapture()
        let new = try Capture(text: text)
        var anonymousPlan = old.plan
        anonymousPlan?.course = old.plan?.course?.anonymous

        #expect(text.hasPrefix(#"{"paincave_capture":2,"#))
        #expect(!text.contains(#""_0""#))
        #expect(new.plan == anonymousPlan)
        #expect(new.entries.map(\.at) == old.entries.map(\.at))
        #expect(new.entries.map(\.event) == old.entries.map(\.event))
    }

    @Test(arguments: replays.map(\.name))
    func storedProgressWrittenAgainSaysTheSameInVersion2(name: String) throws {
        let old = try RideProgressRecord(json: fixture("\(name).progress.json"))
        let new = try JSONDecoder().decode(RideProgressRecord.self, from: JSONEncoder().encode(old))
        #expect(new.progress == old.progress)
    }

    @Test func everyKindOfCommandIsRead() throws {
        let bike = SourceID(device: "Device 1", protocolID: "ftms")
        let ofWorkout: [RideCommand] = [
            .scale(byPercent: 5), .extend(step: nil), .undo, .extend(step: 5), .skip, .prefer(.power, source: bike),
            .back, .prefer(.power, source: nil), .pause, .resume, .mode(.resistance), .adjust(by: 2), .mode(.slope),
            .adjust(by: -3), .skip, .standBy, .finish,
        ]
        let ofCourier: [RideCommand] = [
            .steer(.autopilot(false)), .steer(.left), .steer(.right), .steer(.right), .steer(.exit(4)),
            .steer(.autopilot(true)), .finish,
        ]
        #expect(try commands(in: "workout") == ofWorkout)
        #expect(try commands(in: "courier") == ofCourier)
    }

    // MARK: Plans and progress

    @Test func aPlanKeepsItsKit() throws {
        let equipment = Equipment(wheelMillimetres: 2096, riderKilograms: 68.5)
        let curve = TrainerCurve(name: "My own curve", linear: 3.25, square: 0.01, cube: 0.004)
        var expected = RidePlan(workout: nil, ftp: Watts(200), kit: Kit(equipment: equipment, curve: curve))
        expected.kit.doublesMeter = true
        expected.isFTPAssumed = true
        #expect(try capture("curve").plan == expected)
    }

    @Test func aPlanKeepsItsRepeatsAndCues() throws {
        let timeline = try Timeline(capture("workout").plan?.workout)
        #expect(timeline.entries.map(\.step.kind) == [.warmUp, .work, .rest, .work, .rest, .coolDown])
        #expect(timeline.cues.map(\.text) == ["Settle in", "Go"])
    }

    @Test func aPlanKeepsItsGhostAndDifficulty() throws {
        let plan = try #require(capture("route").plan)
        #expect(plan.kit.difficultyPercent == 80)
        guard case .route(_, let ghost) = plan.course else {
            Issue.record("It has no route.")
            return
        }
        #expect(ghost.count == 36)
        #expect(ghost.last == 201.6)
    }

    @Test func aJournalsRidesCanGoOnFromWhereTheyWere() throws {
        let rows = try fixture("journal.jsonl").split(separator: "\n").map { try JournalRow(json: String($0)) }
        #expect(rows.allSatisfy { $0.progress.progress.fits($0.plan.plan) })

        let plans = rows.map(\.plan.plan)
        #expect(plans.map(\.title) == ["Sample", "Sample · Sample", "Sample · Town", "Sample · Town"])
        #expect(plans.map(\.ftp.value) == [240, 240, 240, 240])

        let progresses = rows.map(\.progress.progress)
        #expect(progresses.map(\.position.index) == [0, 1, 1, 1])
        #expect(progresses.map(\.position.remaining) == [58, 889, 889, 889])
        #expect(progresses.map(\.clockMilliseconds) == [2250, 71_750, 72_000, 71_750])
        #expect(progresses.map(\.journey?.city?.courier?.score) == [nil, nil, 82, 82])
    }

    private func fixture(_ name: String) throws -> String {
        try String(contentsOf: Shared.project.appending(path: "Tests/Fixtures/captures/1/\(name)"), encoding: .utf8)
    }

    private func capture(_ name: String) throws -> Capture {
        try Capture(text: fixture("\(name).jsonl"))
    }

    private func commands(in name: String) throws -> [RideCommand] {
        try capture(name).entries.compactMap { entry in
            guard case .command(let command) = entry.event else { return nil }
            return command
        }
    }

    private func rounded(_ json: Loose) -> Loose {
        switch json {
        case .number(let number): .number(number.rounded(places: 6))
        case .object(let members): .object(members.mapValues(rounded))
        case .list, .text, .null: json
        }
    }
}

extension Decodable {
    fileprivate init(json text: String) throws {
        self = try JSONDecoder().decode(Self.self, from: Data(text.utf8))
    }
}
