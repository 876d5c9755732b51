import Activities
import Foundation
import Quantities
import Riding
import Routes
import Sensors
import Testing
import Workouts

@Suite struct CaptureTests {
    private static let header = """
        {"paincave_capture":2,"plan":{"ends_with_workout":false,"ftp_w":200,\
        "kit":{"rider_kg":75,"wheel_mm":2105},"version":2}}
        """
    private static let packet = #"{"t_ms":0,"device":"Bike","characteristic":"2A63","hex":"0000c800"}"#

    private static let commands: [(command: RideCommand, json: String)] = [
        (.pause, #"{"type":"pause"}"#),
        (.resume, #"{"type":"resume"}"#),
        (.standBy, #"{"type":"stand_by"}"#),
        (.skip, #"{"type":"skip"}"#),
        (.back, #"{"type":"back"}"#),
        (.undo, #"{"type":"undo"}"#),
        (.extend(step: nil), #"{"type":"extend"}"#),
        (.extend(step: 3), #"{"step":3,"type":"extend"}"#),
        (.scale(byPercent: 1), #"{"by_pct":1,"type":"scale"}"#),
        (.mode(.erg), #"{"mode":"erg","type":"mode"}"#),
        (.mode(.resistance), #"{"mode":"resistance","type":"mode"}"#),
        (.mode(.slope), #"{"mode":"slope","type":"mode"}"#),
        (.adjust(by: -2), #"{"by_notches":-2,"type":"adjust"}"#),
        (.steer(.left), #"{"steering":{"kind":"left"},"type":"steer"}"#),
        (.prefer(.cadence, source: nil), #"{"metric":"cadence","type":"prefer"}"#),
        (.prefer(.speed, source: nil), #"{"metric":"speed","type":"prefer"}"#),
        (.prefer(.heartRate, source: nil), #"{"metric":"heart_rate","type":"prefer"}"#),
        (
            .prefer(.power, source: SourceID(device: "Device 1", protocolID: "ftms")),
            #"{"metric":"power","source":{"device":"Device 1","protocol":"ftms","version":2},"type":"prefer"}"#
        ),
        (.finish, #"{"type":"finish"}"#),
    ]

    private static let refusals: [(lines: [String], problem: String)] = [
        ([], "It holds no packets."),
        (["[", packet], "Line 1 is not a capture line. A packet has t_ms, device, characteristic and hex."),
        ([#"{"paincave_capture":3,"plan":"anything"}"#, packet], "Line 1: it needs a newer paincave."),
        ([#"{"paincave_capture":2}"#, packet], "Line 1: the plan is missing."),
        ([header.replacing("2105", with: "0"), packet], "Line 1: Its wheel size is out of range."),
        ([packet, #"{"t_ms":-1}"#], "Line 2: its time in ms is missing or out of range."),
        (
            [packet.replacing("c800", with: "c80")],
            "Line 1: a packet needs a characteristic, and its bytes as pairs of hex digits."
        ),
        (
            [header, #"{"t_ms":0,"event":"command","command":{"type":"fly"}}"#, packet],
            "Line 2 is not a capture line. A packet has t_ms, device, characteristic and hex."
        ),
        (
            [packet, packet.replacing(":0,", with: ":259200001,")],
            "It spans over 72 hours. Check its t_ms values."
        ),
    ]

    // MARK: Writing

    @Test func aRideIsWrittenAsTheManualDescribes() {
        var trainer = Bench.Device.ftms()
        trainer.characteristics = [.ftmsControl, .bikeData]
        trainer.answer = { _ in nil }
        let bench = Bench(nil, devices: ["F0:00:00:00:00:01": trainer]).pass(0.2)
        bench.drop("F0:00:00:00:00:01")
        bench.handle(.stalled(until: Instant(milliseconds: 9000)))
        bench.send(.finish)

        let expected = """
            \(Self.header)
            {"characteristics":["2AD2","2AD9"],"device":"Device 1","event":"connected","t_ms":0}
            {"bytes":"00","device":"Device 1","event":"write","t_ms":50,"to":"2AD9"}
            {"t_ms":100,"device":"Device 1","characteristic":"2AD2","hex":"4400b80bb4009600"}
            {"device":"Device 1","event":"disconnected","t_ms":200}
            {"event":"stalled","t_ms":200,"until_ms":9000}
            {"command":{"type":"finish"},"event":"command","t_ms":9000}

            """
        #expect(bench.takeCapture() == expected)
    }

    @Test(arguments: commands)
    func aCommandIsWrittenPlainlyAndReadBack(command: RideCommand, json: String) throws {
        let bench = Bench(nil, devices: [:])
        bench.send(command)
        let text = bench.takeCapture()
        let line = #"{"command":\#(json),"event":"command","t_ms":0}"#
        #expect(text == "\(Self.header)\n\(line)\n")
        #expect(try Capture(text: text).entries.map(\.event) == [.command(command)])
    }

    // MARK: Reading

    @Test(arguments: [1, 2])
    func commandsOfBothShapesFollowEitherHeader(version: Int) throws {
        let text = """
            \(Self.header.replacing(#"capture":2"#, with: #"capture":\#(version)"#))
            {"t_ms":1,"event":"command","command":{"scale":{"byPercent":5}}}
            {"t_ms":2,"event":"command","command":{"type":"scale","by_pct":6}}
            """
        let events = try Capture(text: text).entries.map(\.event)
        #expect(events == [.command(.scale(byPercent: 5)), .command(.scale(byPercent: 6))])
    }

    @Test func anEventOfAnUnknownKindIsPassedOver() throws {
        let capture = try Capture(text: #"{"t_ms":0,"event":"sunrise"}"# + "\n" + Self.packet)
        #expect(capture.entries.count == 1)
    }

    @Test func aLastLineThatIsCutOffIsLeftOut() throws {
        let capture = try Capture(text: Self.packet + "\n" + Self.packet.prefix(20))
        #expect(capture.entries.count == 1)
        #expect(capture.warnings == ["The last line is cut off and was left out."])
    }

    @Test(arguments: refusals)
    func aFileThatCannotBeRiddenIsRefusedWithTheReason(lines: [String], problem: String) {
        #expect(throws: Problem(problem)) {
            try Capture(text: lines.joined(separator: "\n"))
        }
    }

    @Test func barePacketsAreRiddenFromTheFirstWhateverTheirClock() throws {
        let lines = (0...2).map { second in
            Self.packet.replacing(":0,", with: ":\(1_800_000_000_000 + second * 1000),")
        }
        let ride = try Capture(text: lines.joined(separator: "\n")).replay()
        #expect(Array(ride.recording[.power]) == [200, 200])
    }

    // MARK: Replaying

    @Test(arguments: 0..<25 as Range<UInt64>)
    func anyOrderOfEventsKeepsEverySampleReplaysExactlyAndLetsGo(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let ramp = Step(.ramp, seconds: 20.5, target: Target(.ftp, 0.5, to: 1.5))
        let bench = Bench([steady(9, 0.5), ramp, Step(.maxEffort, seconds: 6), steady(90, 1)])
        for _ in 0..<50 {
            doSomething(on: bench, using: &random)
            bench.pass(.random(in: 0...3, using: &random))
        }
        if bench.devices.isEmpty {
            bench.connect("bike", .ftms())
        }
        bench.send(.finish)
        let capture = try Capture(text: bench.takeCapture())

        #expect(bench.ended?.recording.samples == bench.recorded)
        #expect(try capture.replay().recording.samples == bench.recorded)
        #expect(bench.pass(3).writes.last?.hex == Bench.Sent.flatRoad)
    }

    private func doSomething(on bench: Bench, using random: inout SeededRandom) {
        let commands: [RideCommand] = [
            .pause, .resume, .resume, .skip, .back, .undo, .extend(step: nil), .scale(byPercent: 7),
            .mode(.resistance), .mode(.erg), .adjust(by: 3),
        ]
        switch Int.random(in: 0..<10, using: &random) {
        case 0:
            bench.drop("bike")
        case 1, 2:
            bench.connect("bike", .ftms())
        case 3:
            bench.pedal(watts: 0, rpm: 0)
        case 4, 5:
            bench.pedal(watts: .random(in: 1...900, using: &random), rpm: .random(in: 20...120, using: &random))
        default:
            bench.send(commands.randomElement(using: &random) ?? .pause)
        }
    }
}

extension Capture {
    /// The finished ride that a new engine makes of it.
    func replay() throws -> Ride {
        var engine = RideEngine()
        engine.open(plan ?? RidePlan(workout: nil, ftp: Watts(200)))
        var finished: Ride?
        for entry in script(from: .zero) {
            for case .ended(let ride) in engine.handle(entry.event, at: entry.at) {
                finished = ride
            }
        }
        return try #require(finished)
    }
}
