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
        {"days":[{"ladders":["squat","push-up"],"weekday":0},{"ladders":["bridge"],"weekday":6}],"has_bar":false,\
        "rest_s":45,"rungs":[{"exercise":"pull-up-2","level":3},\
        {"exercise":"leg-raise-3","level":1},{"exercise":"squat-4","level":1},{"exercise":"bridge-5","level":1},\
        {"exercise":"handstand-push-up-6","level":1}],"version":2}
        """

    private func read<Record: Decodable>(_ type: Record.Type, _ text: String) throws -> Record {
        try RecordCoding.decode(type, from: Array(text.utf8))
    }

    @Test func aStrengthPlanIsPinned() throws {
        var plan = StrengthPlan(routine: .on([]), hasBar: false)
        plan.restSeconds = 45
        plan[.monday] = [.squat, .pushUp]
        plan[.sunday] = [.bridge]
        for (step, ladder) in zip(1..., Ladder.main) {
            plan.move(to: Rung(LadderStep(ladder, number: step), ladder == .pullUp ? .progression : .beginner))
        }
        #expect(try RecordCoding.text(of: StrengthPlanRecord(plan)) == Self.planText)
        #expect(try read(StrengthPlanRecord.self, Self.planText).plan() == plan)
    }

    @Test(arguments: [
        (#""version":2"#, #""version":3"#),
        (#","version":2"#, ""),
        (#""weekday":6"#, #""weekday":7"#),
        (#"["bridge"]"#, #"["curl"]"#),
        ("squat-4", "squat-11"),
        (#""level":3"#, #""level":4"#),
    ])
    func aStrengthPlanWithAnUnknownPartIsRefused(known: String, unknown: String) {
        let text = Self.planText.replacing(known, with: unknown)
        #expect(throws: (any Error).self) { try read(StrengthPlanRecord.self, text).plan() }
    }

    @Test func anOpenWorkoutsRungsArePinned() throws {
        let text = #"{"rungs":[{"exercise":"push-up-5","level":2}],"version":2}"#
        let rung = Rung(LadderStep(.pushUp, number: 5), .intermediate)
        #expect(try RecordCoding.text(of: RungListRecord(rungs: [RungRecord(rung)])) == text)
        #expect(try read(RungListRecord.self, text).rungs.map { try $0.rung() } == [rung])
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
