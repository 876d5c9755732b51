import Activities
import Physiology
import Quantities
import Riding
import Sensors
import Strength
import Testing

@testable import TrainingStore

/// These texts are in people's databases. A change to one needs a new version, and a migration.
@Suite struct RecordTests {
    private static let planText = """
        {"has_bar":false,"rest_s":45,"routines":[{"id":"a","last_done":20000,"name":"Park","slots":[\
        {"ladder":"bridge","paired":true},{"exercise":"own-1","goal":{"kg":10,"least":5,"most":8,"sets":3},\
        "paired":false,"rest_s":120}],"weekdays":[0,6]}],"rungs":[{"exercise":"squat-4","level":3}],"version":2}
        """

    private func read<Record: Decodable>(_ type: Record.Type, _ text: String) throws -> Record {
        try RecordCoding.decode(type, from: Array(text.utf8))
    }

    @Test func aStrengthPlanIsPinned() throws {
        let slots = [
            Routine.Slot(.ladder(.bridge), isPairedWithNext: true),
            Routine.Slot(.exercise("own-1"), goal: Goal(sets: 3, amounts: 5...8, kilograms: 10), restSeconds: 120),
        ]
        let routine = Routine(id: "a", name: "Park", weekdays: [.monday, .sunday], slots: slots)
        var plan = StrengthPlan(routines: [routine], hasBar: false)
        plan.restSeconds = 45
        plan.noteDone(["a"], on: Day(number: 20_000))
        plan.move(to: Rung(LadderStep(.squat, number: 4), .progression))
        #expect(try RecordCoding.text(of: StrengthPlanRecord(plan)) == Self.planText)
        #expect(try read(StrengthPlanRecord.self, Self.planText).plan() == plan)
    }

    @Test(arguments: [
        (#""version":2"#, #""version":3"#),
        (#","version":2"#, ""),
        ("[0,6]", "[0,7]"),
        (#""least":5"#, #""least":9"#),
        ("bridge", "curl"),
        ("squat-4", "squat-11"),
        (#""level":3"#, #""level":4"#),
    ])
    func aStrengthPlanWithAnUnknownPartIsRefused(known: String, unknown: String) {
        let text = Self.planText.replacing(known, with: unknown)
        #expect(throws: (any Error).self) { try read(StrengthPlanRecord.self, text).plan() }
    }

    @Test func aWorkoutsAssignmentsArePinned() throws {
        let text = """
            {"items":[{"exercise":"push-up-3","goal":{"kg":0,"least":10,"most":10,"sets":1},"paired":false,\
            "warm_up":true},{"exercise":"push-up-5","level":2,"paired":false,"warm_up":false}],"routines":["a"],\
            "version":2}
            """
        let assignments = [
            Assignment(warmingUpOn: LadderStep(.pushUp, number: 3)),
            Assignment(Rung(LadderStep(.pushUp, number: 5), .intermediate)),
        ]
        #expect(try RecordCoding.text(of: AssignmentsRecord(assignments, routines: ["a"])) == text)
    }

    @Test func preferredSourcesArePinned() throws {
        let text = """
            {"cadence":{"device":"b","protocol":"two","version":2},\
            "heart_rate":{"device":"d","protocol":"four","version":2},\
            "power":{"device":"a","protocol":"one","version":2},\
            "speed":{"device":"c","protocol":"three","version":2},"version":2}
            """
        let sources: [Metric: SourceID] = [
            .power: SourceID(device: "a", protocolID: "one"),
            .cadence: SourceID(device: "b", protocolID: "two"),
            .speed: SourceID(device: "c", protocolID: "three"),
            .heartRate: SourceID(device: "d", protocolID: "four"),
        ]
        #expect(try RecordCoding.text(of: PreferredSourcesRecord(sources)) == text)
        #expect(try read(PreferredSourcesRecord.self, text).sources == sources)
    }

    @Test func aPowerCurveIsPinned() {
        let bytes: [UInt8] = [0xF0, 0x0A, 0xD0, 0x07]
        #expect(CurveBlob.bytes(of: PowerCurve(tenths: [2800, 2000])) == bytes)
        #expect(CurveBlob.curve(in: bytes).tenths == [2800, 2000])
    }

    /// Two builds of zlib may deflate differently, so only the length and the reading are pinned.
    @Test func samplesFollowTheirLength() throws {
        let recording = Recording((0..<300).map { Sample([.time: $0, .power: 200 + $0 % 7]) })
        let bytes = SamplesBlob.bytes(of: recording)
        let length = recording.encoded.count
        #expect(Array(bytes.prefix(4)) == [UInt8(length % 256), UInt8(length / 256), 0, 0])
        #expect(try SamplesBlob.recording(in: bytes) == recording)
        #expect(throws: (any Error).self) { try SamplesBlob.recording(in: bytes.dropLast(8)) }
    }
}

extension LoggedSet.Details {
    /// With a value for each.
    static var example: Self {
        var details = Self()
        details.workout = "Legs"
        details.workoutSeconds = 1200
        details.weight = 40
        details.weightUnit = "lbs"
        details.distance = 1.5
        details.distanceUnit = "km"
        details.effort = 8.5
        details.note = "Slow"
        return details
    }
}
