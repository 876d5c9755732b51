import Quantities
import Testing
import Workouts

@Suite struct FITWorkoutTests {
    private typealias Fields = [RawFIT.Field]

    private static let oneMinute: Fields = [.enumeration(1, 0), .uint32(2, 60_000)]

    private static func target(type: Int, zone: Int = 0, _ low: Int, _ high: Int, from first: UInt8 = 3) -> Fields {
        [.enumeration(first, type), .uint32(first + 1, zone), .uint32(first + 2, low), .uint32(first + 3, high)]
    }

    private static func repeating(from index: Int, times: Int, type: Int = 6) -> Fields {
        [.enumeration(1, type), .uint32(2, index), .uint32(4, times)]
    }

    private func read(_ steps: [Fields], sport: Int = 2) throws -> WorkoutFile {
        var fit = RawFIT()
        fit.add(.fileID, .enumeration(0, 5))
        fit.add(.workout, .enumeration(4, sport), .string(8, "Made"))
        for fields in steps {
            fit.add(.workoutStep, fields)
        }
        return try WorkoutFile.read(fit.file, fileName: "file.fit")
    }

    private func write(_ blocks: [Block]) throws -> [RawFITMessage] {
        let format = try #require(WorkoutFormat.of(ending: "fit"))
        let file = format.file(of: Workout(name: "Made", blocks: blocks), ftp: Watts(250))
        return RawFITMessage.all(in: file.bytes).filter { $0.kind == .workoutStep }
    }

    private static let targets: [(fields: [RawFIT.Field], target: Target?)] = [
        (target(type: 4, 70, 80), Target(.ftp, 0.75)),
        (target(type: 4, 1200, 1250), Target(.watts, 225)),
        (target(type: 10, 1200, 1200), Target(.watts, 200)),
        (target(type: 4, zone: 4, 0, 0), Target(.ftp, 0.95)),
        (target(type: 4, zone: 7, 0, 0), Target(.ftp, 1.25)),
        (target(type: 1, 240, 250), Target(.bpm, 145)),
        (target(type: 1, zone: 2, 0, 0), Target(.maximumHeartRate, 0.65)),
        (target(type: 2, 70, 80), nil),
    ]

    @Test(arguments: targets)
    func powerTargetIsAZoneOrTheMiddleOfItsRange(fields: [RawFIT.Field], target: Target?) throws {
        #expect(try read([Self.oneMinute + fields]).workout.blocks.steps.map(\.target) == [target])
    }

    @Test func stepHasItsKindCadenceAndNotes() throws {
        let targets = Self.target(type: 4, 50, 50) + Self.target(type: 3, 85, 95, from: 19)
        let workout = try read([Self.oneMinute + targets + [.enumeration(7, 2), .string(8, "Spin")]]).workout
        #expect(workout.name == "Made")
        #expect(workout.blocks.steps == [Step(.warmUp, seconds: 60, target: Target(.ftp, 0.5), cadence: 85...95)])
        #expect(workout.cues == [Cue(at: 0, "Spin")])
    }

    @Test func repeatsPointBackAndNest() throws {
        let steps = [
            Self.oneMinute, Self.oneMinute, Self.repeating(from: 1, times: 3), Self.repeating(from: 0, times: 2),
        ]
        let minute = Block.step(Step(.freeRide, seconds: 60))
        let inner = Block.repeating(times: 3, blocks: [minute])
        #expect(try read(steps).workout.blocks == [.repeating(times: 2, blocks: [minute, inner])])
    }

    @Test func endsThatCannotBeRiddenAreWarnedOf() throws {
        let byHeartRate: Fields = [.enumeration(1, 2), .uint32(2, 220)]
        let file = try read([byHeartRate, Self.repeating(from: 0, times: 900, type: 7)])
        #expect(file.workout.blocks.steps == [Step(.freeRide, seconds: nil)])
        #expect(file.warnings.count == 2)
    }

    @Test func repeatThatPointsNowhereIsRefused() {
        #expect(throws: Problem.self) { try read([Self.oneMinute, Self.repeating(from: 5, times: 2)]) }
    }

    @Test func workoutForAnotherSportIsRefused() {
        let problem = Problem("It is a workout for another sport. paincave guides cycling, rowing and skiing.")
        #expect(throws: problem) { try read([Self.oneMinute], sport: 1) }
    }

    @Test func writtenRepeatFollowsItsStepsAndPointsBack() throws {
        let open = Block.step(Step(.freeRide, seconds: nil))
        let work = Block.step(Step(.work, seconds: 30, target: Target(.watts, 300)))
        let steps = try write([open, .repeating(times: 4, blocks: [work])])
        #expect(steps.map { $0[254] } == [0, 1, 2])
        #expect(steps.map { $0[1] } == [5, 0, 6])
        #expect(steps.map { $0[2] } == [0xFFFF_FFFF, 30_000, 1])
        #expect(steps.map { $0[4] } == [nil, 0, 4])
        #expect(steps.map { $0[5] } == [nil, 1300, nil])
    }

    @Test func writtenRampIsStairsWhoseHalvesAreRanges() throws {
        let steps = try write([.step(Step(.ramp, seconds: 60, target: Target(.ftp, 0.5, to: 1)))])
        #expect(steps.map { $0[2] } == [30_000, 30_000])
        #expect(steps.map { $0[5] } == [62, 87])
        #expect(steps.map { $0[6] } == [63, 88])
    }
}
