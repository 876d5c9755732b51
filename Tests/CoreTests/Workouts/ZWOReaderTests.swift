import Quantities
import TestSupport
import Testing
import Workouts

struct ZWOReaderTests {
    private static let freeRide = "<FreeRide Duration='60'/>"

    /// The blocks begin on line 3.
    private func read(_ blocks: String, header: String = "") throws -> WorkoutFile {
        let text = "<workout_file>\(header)\n<workout>\n\(blocks)</workout></workout_file>"
        return try WorkoutFile.read(text: text, fileName: "a.zwo")
    }

    @Test func repeatsStayRepeatsAndCuesCountFromTheirBlock() throws {
        let blocks = """
            <Warmup Duration="60" PowerLow="0.4" PowerHigh="0.8"/>
            <IntervalsT Repeat="3" OnDuration="30" OffDuration="15" OnPower="1.2" OffPower="0.5" Cadence="100">
            <textevent timeoffset="10" message="Up & go"/></IntervalsT>
            """
        let workout = try read(blocks).workout
        let on = Step(.work, seconds: 30, target: Target(.ftp, 1.2), cadence: 100...100)
        let off = Step(.rest, seconds: 15, target: Target(.ftp, 0.5))
        #expect(workout.blocks.last == .repeating(times: 3, blocks: [.step(on), .step(off)]))
        #expect(workout.cues == [Cue(at: 70, "Up & go")])
    }

    private static let steps: [(String, Step)] = [
        ("<SteadyState Duration='1:00' Power='75%'/>", Step(.steady, seconds: 60, target: Target(.ftp, 0.75))),
        ("<SolidState Duration='60.000004' Power='0,750'/>", Step(.steady, seconds: 60, target: Target(.ftp, 0.75))),
        (
            "<SteadyState Duration='60' PowerLow='0.5' PowerHigh='1'/>",
            Step(.steady, seconds: 60, target: Target(.ftp, 0.75))
        ),
        (
            "<Cooldown Duration='60' PowerLow='0.4' PowerHigh='0.7'/>",
            Step(.coolDown, seconds: 60, target: Target(.ftp, 0.7, to: 0.4))
        ),
        ("<SteadyState Duration='60' Zone='2'/>", Step(.steady, seconds: 60, target: Target(.ftp, 0.65))),
        ("<SteadyState Duration='60' Slope='4'/>", Step(.steady, seconds: 60, target: Target(.grade, 4))),
        ("<MaxEffort Duration='10' Power='2' Cadence='0'/>", Step(.maxEffort, seconds: 10)),
        ("<FreeRide Duration='60' CadenceLow='95' CadenceHigh='85'/>", Step(.freeRide, seconds: 60, cadence: 85...95)),
    ]

    @Test(arguments: steps)
    func aBlockBecomesItsStep(block: String, step: Step) throws {
        let file = try read(block)
        #expect(file.workout.blocks == [.step(step)])
        #expect(file.warnings == [])
    }

    @Test func theHarderHalfOfAnOverUnderIsNoRest() throws {
        let file = try read("<IntervalsT OnDuration='60' OffDuration='30' OnPower='0.9' OffPower='1.1'/>")
        #expect(file.workout.blocks.steps.map(\.kind) == [.work, .work])
    }

    @Test func theHeaderIsRead() throws {
        let header = """
            <name>Hills & dales</name><name>Second</name><author> Us </author>
            <description>One
                Two<br>Three</description><tags><tag name="hard"/></tags>
            """
        let workout = try read(Self.freeRide, header: header).workout
        #expect(workout.name == "Hills & dales")
        #expect(workout.author == "Us")
        #expect(workout.description == "One\nTwo\nThree")
        #expect(workout.tags == ["hard"])
    }

    @Test func anFTPOverrideTakesTheRidersPlace() throws {
        let file = try read("<SteadyState Duration='60' Power='0.5'/>", header: "<ftpOverride>300</ftpOverride>")
        let timeline = Timeline(file.workout)
        #expect(timeline.power(of: timeline.entries[0].step, at: 0, ftp: Watts(200)) == Watts(150))
    }

    private static let tests: [(String, FTPTest?)] = [
        ("<SteadyState Duration='60' Power='1' ramptest='1'/>", .ramp),
        ("<FreeRide Duration='1200' ftptest='1'/>", .twentyMinutes),
        ("<FreeRide Duration='480' ftptest='1'/>", nil),
    ]

    @Test(arguments: tests)
    func aMarkedBlockMakesATest(block: String, test: FTPTest?) throws {
        #expect(try read(block).workout.test == test)
    }

    @Test(arguments: [
        ("<SteadyState Duration='60'/>", "Line 3: the block has no power, so it is a free ride."),
        ("<FreeRide Duration='60' Cadence='999'/>", "Line 3: Cadence=\"999\" is no cadence and was passed over."),
        (freeRide + "<Banner/>", "Line 3: <banner> is not a Zwift block and was passed over."),
    ])
    func aSmallFaultCostsAWarning(blocks: String, warning: String) throws {
        let file = try read(blocks)
        #expect(file.workout.blocks == [.step(Step(.freeRide, seconds: 60))])
        #expect(file.warnings == [warning])
    }

    @Test(arguments: [
        "<IntervalsT Repeat='1000000000' OnDuration='1' OffDuration='1' OnPower='1' OffPower='1'/>",
        "<SteadyState Duration='NaN' Power='1'/>",
        "<SteadyState Duration='-5' Power='1'/>",
        "<SteadyState Duration='1,200' Power='1'/>",
        "<SteadyState Duration='60' Power='1e99'/>",
        "<SteadyState Duration='60' Power='-1'/>",
        "<SteadyState Power='1'/>",
        "<StedyState Duration='60' Power='1'/>",
        "SteadyState Duration='60' Power='1'/>",
        "<SteadyState Duration='60' Power='1' <FreeRide Duration='60'/>",
        "</workout><FreeRide Duration='60'/>",
        "</workout><workout>",
    ])
    func aBrokenBlockIsRefusedAtItsLine(block: String) throws {
        let reason = try #require(refusal { try read(block) })
        #expect(reason.hasPrefix("Line 3:"))
    }

    @Test(arguments: [
        ("<sportType>run</sportType>", "It is a run workout."),
        ("<durationType>distance</durationType>", "Its steps are distances."),
        ("<ftpOverride>5</ftpOverride>", "Its ftpOverride, \"5\", is not"),
    ])
    func aWorkoutThatCannotBeRiddenIsRefused(header: String, opening: String) throws {
        let reason = try #require(refusal { try read(Self.freeRide, header: header) })
        #expect(reason.hasPrefix(opening))
    }
}
