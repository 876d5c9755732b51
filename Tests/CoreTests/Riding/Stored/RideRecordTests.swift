import Foundation
import Quantities
import Riding
import Routes
import Sensors
import Testing
import Workouts

/// The texts here are file formats. A change that fails one of these tests needs a new version.
@Suite struct RideRecordTests {
    private static let curveText = """
        {"name":"Rollers","version":2,"w_per_kmh":3.25,"w_per_kmh_cubed":0.004,"w_per_kmh_squared":0.5}
        """
    private static let planText = """
        {"ends_after_s":600,"ends_with_workout":true,"ftp_w":240,"is_ftp_assumed":true,"kit":{"difficulty_pct":80,\
        "doubles_meter":true,"rider_kg":68.5,"trainer_curve":\(curveText),"wheel_mm":2096},"version":2}
        """
    private static let progressText = """
        {"began_at_ms":250,"clock_ms":3500,"distance_cm":2499,"energy_cal":450,"has_estimated_power":false,"lap":1,\
        "position":{"added_s":{"2":60},"offset_s":2,"remaining_s":28,"step":1},"scale_pct":105,\
        "trainer":{"gear":12,"grade_pct":1.5,"mode":"slope","resistance_pct":20},"version":2}
        """

    private static let curve = TrainerCurve(name: "Rollers", linear: 3.25, square: 0.5, cube: 0.004)

    private static var plan: RidePlan {
        var kit = Kit(equipment: Equipment(wheelMillimetres: 2096, riderKilograms: 68.5), curve: curve)
        kit.doublesMeter = true
        kit.difficultyPercent = 80
        var plan = RidePlan(workout: nil, ftp: Watts(240), kit: kit)
        plan.isFTPAssumed = true
        plan.endsWithWorkout = true
        plan.endsAfterSeconds = 600
        return plan
    }

    // MARK: Version 2

    @Test func aPlanIsWrittenAndRead() throws {
        #expect(try RidePlanRecord(Self.plan).sortedJSON() == Self.planText)
        #expect(try RidePlanRecord(json: Self.planText).plan == Self.plan)
    }

    @Test func progressIsWrittenAndRead() throws {
        let progress = try rideInItsSecondStep().progress
        #expect(try RideProgressRecord(progress).sortedJSON() == Self.progressText)
        #expect(try RideProgressRecord(json: Self.progressText).progress == progress)
    }

    @Test func aSourceIsWrittenAndRead() throws {
        let source = SourceID(device: "a", protocolID: SourceID.estimateID)
        let text = #"{"device":"a","protocol":"speed_estimate","version":2}"#
        #expect(try SourceRecord(source).sortedJSON() == text)
        #expect(try SourceRecord(json: text).source == source)
    }

    // MARK: Version 1

    @Test func aPlanOfVersion1IsRead() throws {
        let text = """
            {"endsAfterSeconds":600,"endsWithWorkout":true,"ftp":240,"isFTPAssumed":true,\
            "kit":{"curve":{"cube":0.004,"linear":3.25,"name":"Rollers","square":0.5},"difficultyPercent":80,\
            "doublesMeter":true,"equipment":{"riderKilograms":68.5,"wheelMillimetres":2096}}}
            """
        #expect(try RidePlanRecord(json: text).plan == Self.plan)
    }

    @Test func aCurveOfVersion1IsRead() throws {
        let text = #"{"cube":0.004,"linear":3.25,"name":"Rollers","square":0.5}"#
        #expect(try TrainerCurveRecord(json: text).curve == Self.curve)
    }

    @Test(arguments: [
        ("Concept2 PM5", "pm5"),
        ("FTMS", "ftms"),
        ("Tacx FE-C", "fec"),
        ("Cycling power", "cycling_power"),
        ("Speed and cadence", "speed_cadence"),
        ("Heart rate", "heart_rate"),
        ("Estimated from speed", "speed_estimate"),
        ("Semaphore", "unknown"),
    ])
    func aSourceOfVersion1IsKnownByItsName(name: String, protocolID: String) throws {
        let record = try SourceRecord(json: #"{"device":"a","sensor":"\#(name)"}"#)
        #expect(record.source == SourceID(device: "a", protocolID: protocolID))
    }

    // MARK: Refusals

    @Test func aNewerVersionIsRefused() {
        let text = #"{"version":3}"#
        let problem = Problem("It was saved by a newer paincave. Update paincave to read it.")
        #expect(throws: problem) { try RidePlanRecord(json: text) }
        #expect(throws: problem) { try RideProgressRecord(json: text) }
        #expect(throws: problem) { try TrainerCurveRecord(json: text) }
        #expect(throws: problem) { try SourceRecord(json: text) }
    }

    @Test(arguments: [
        ("ftp_w", "FTP"),
        ("wheel_mm", "wheel size"),
        ("rider_kg", "rider's weight"),
        ("difficulty_pct", "difficulty"),
    ])
    func aPlanWithAValueOutOfRangeIsRefused(key: String, name: String) {
        #expect(throws: Problem("Its \(name) is out of range.")) {
            try RidePlanRecord(json: negating(key, in: Self.planText))
        }
    }

    @Test func aPlanWhoseWorkoutCannotBeRiddenIsRefused() throws {
        let endless = Workout(name: "Endless", blocks: [.repeating(times: .max, blocks: [.step(steady(1, 1))])])
        let text = try RidePlanRecord(RidePlan(workout: endless, ftp: Watts(200))).sortedJSON()
        #expect(throws: Problem.self) { try RidePlanRecord(json: text) }
    }

    @Test(arguments: [
        ("step", "step"),
        ("offset_s", "time into the step"),
        ("remaining_s", "time left of the step"),
        ("2", "time added to a step"),
        ("scale_pct", "scale"),
        ("resistance_pct", "resistance"),
        ("gear", "gear"),
        ("began_at_ms", "start"),
        ("clock_ms", "clock"),
        ("lap", "lap"),
        ("distance_cm", "distance"),
        ("energy_cal", "energy"),
    ])
    func progressWithAValueOutOfRangeIsRefused(key: String, name: String) {
        #expect(throws: Problem("Its \(name) is out of range.")) {
            try RideProgressRecord(json: negating(key, in: Self.progressText))
        }
    }

    @Test func progressFitsOnlyAPlanThatHasItsStepAndItsCourse() throws {
        let ride = try rideInItsSecondStep()
        #expect(ride.progress.fits(ride.plan))

        var freeRide = ride.plan
        freeRide.workout = nil
        #expect(!ride.progress.fits(freeRide))

        var onARoad = ride.plan
        onARoad.course = try .route(#require(Route.builtIn.first), ghost: [])
        #expect(!ride.progress.fits(onARoad))
    }

    /// After three seconds at 150 W and 30 km/h.
    private func rideInItsSecondStep() throws -> Ride {
        let bench = Bench(Array(repeating: steady(30, 1), count: 3)).pass(1.5)
        for command in [.skip, .extend(step: 2), .scale(byPercent: 5), .mode(.slope), .adjust(by: 3)] as [RideCommand] {
            bench.send(command)
        }
        return try #require(bench.pass(2).engine.ride)
    }

    private func negating(_ key: String, in text: String) -> String {
        text.replacing(#""\#(key)":"#, with: #""\#(key)":-"#)
    }
}

extension Decodable {
    fileprivate init(json text: String) throws {
        self = try JSONDecoder().decode(Self.self, from: Data(text.utf8))
    }
}

extension Encodable {
    fileprivate func sortedJSON() throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return try String(decoding: encoder.encode(self), as: UTF8.self)
    }
}
