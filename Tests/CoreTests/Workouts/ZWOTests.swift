import Physiology
import Quantities
import Testing
import Workouts

private func read(_ blocks: String, header: String = "") throws -> Workout {
    try WorkoutFile.read(
        Array("<workout_file>\(header)\n<workout>\n\(blocks)</workout></workout_file>".utf8), fileName: "a.zwo"
    ).workout
}

@Suite struct ZWOTests {
    @Test func repeatsStayRepeatsAndCuesCountFromTheirBlock() throws {
        let workout = try read(
            """
            <Warmup Duration="60" PowerLow="0.4" PowerHigh="0.8"/>
            <IntervalsT Repeat="3" OnDuration="30" OffDuration="15" OnPower="1.2" OffPower="0.5" Cadence="100">
            <textevent timeoffset="10" message="Up & go"/></IntervalsT>
            """)
        let on = Step(.work, seconds: 30, target: Target(.ftp, 1.2), cadence: 100...100)
        #expect(
            workout.blocks.last
                == .repeating(
                    times: 3, blocks: [.step(on), .step(Step(.rest, seconds: 15, target: Target(.ftp, 0.5)))]))
        #expect(workout.cues == [Cue(at: 70, "Up & go")])
    }

    @Test func anFTPOverrideTakesTheRidersPlace() throws {
        let timeline = try Timeline(
            read("<SteadyState Duration='60' Power='0.5'/>", header: "<ftpOverride>300</ftpOverride>"))
        #expect(timeline.power(of: timeline.entries[0].step, at: 0, ftp: Watts(200)) == Watts(150))
    }

    @Test(arguments: [
        "<IntervalsT Repeat='1000000000' OnDuration='1' OffDuration='1' OnPower='1' OffPower='1'/>",
        "<SteadyState Duration='NaN' Power='1'/>", "<SteadyState Duration='-5' Power='1'/>",
        "<SteadyState Duration='60' Power='1e99'/>", "<SteadyState Duration='60' Power='-1'/>",
        "<SteadyState Power='1'/>",
    ])
    func anAbsurdValueIsRefusedAtItsLine(block: String) {
        #expect(#expect(throws: Problem.self) { try read(block) }?.description.hasPrefix("Line 3:") == true)
    }

    @Test func aRampCrossesZonesAtTheirBorders() {
        #expect(Zone.crossed(from: 0.5, to: 1).map(\.zone) == [.recovery, .endurance, .tempo, .threshold])
        #expect([0.59, 0.6, 0.755, 1.04, 1.05, 1.19].map { Zone(shareOfFTP: $0).rawValue } == [1, 2, 3, 4, 5, 6])
    }
}
