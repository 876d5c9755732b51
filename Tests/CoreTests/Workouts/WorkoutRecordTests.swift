import Foundation
import Quantities
import Testing
import Workouts

struct WorkoutRecordTests {
    /// Has every field, every kind of step and every unit.
    private static var everything: Workout {
        let intervals: [Block] = [
            .step(Step(.work, seconds: 30, target: Target(.watts, 400), cadence: 100...110)),
            .repeating(times: 2, blocks: [.step(Step(.rest, seconds: 7.5))]),
        ]
        var workout = Workout(
            name: "All",
            description: "Of it",
            author: "Us",
            blocks: [
                .step(Step(.warmUp, seconds: 600, target: Target(.ftp, 0.5, to: 0.75))),
                .repeating(times: 3, blocks: intervals),
                .step(Step(.steady, seconds: 60, target: Target(.grade, -2))),
                .step(Step(.ramp, seconds: 1)),
                .step(Step(.maxEffort, seconds: 2)),
                .step(Step(.coolDown, seconds: 3)),
                .step(Step(.freeRide, seconds: nil)),
            ],
            cues: [Cue(at: 5, "Go", seconds: 8)]
        )
        workout.tags = ["hard"]
        workout.ftpOverride = Watts(250)
        workout.authorFTP = Watts(300)
        workout.test = .twentyMinutes
        return workout
    }

    private static let everythingInVersion1 = """
        {"author":"Us","authorFTP":300,"blocks":[\
        {"step":{"_0":{"kind":"warm_up","seconds":600,"target":{"from":0.5,"to":0.75,"unit":"ftp"}}}},\
        {"repeating":{"blocks":[\
        {"step":{"_0":{"cadence":[100,110],"kind":"work","seconds":30,"target":{"from":400,"to":400,"unit":"watts"}}}},\
        {"repeating":{"blocks":[{"step":{"_0":{"kind":"rest","seconds":7.5}}}],"times":2}}],"times":3}},\
        {"step":{"_0":{"kind":"steady","seconds":60,"target":{"from":-2,"to":-2,"unit":"grade_pct"}}}},\
        {"step":{"_0":{"kind":"ramp","seconds":1}}},\
        {"step":{"_0":{"kind":"max_effort","seconds":2}}},\
        {"step":{"_0":{"kind":"cool_down","seconds":3}}},\
        {"step":{"_0":{"kind":"free_ride"}}}],\
        "cues":[{"at":5,"seconds":8,"text":"Go"}],\
        "description":"Of it","ftpOverride":250,"name":"All","tags":["hard"],"test":"20min"}
        """

    private static let everythingInVersion2 = """
        {"author":"Us","author_ftp_w":300,"blocks":[\
        {"step":{"duration_s":600,"kind":"warm_up","target":{"from":0.5,"to":0.75,"unit":"ftp_share"}}},\
        {"repeat":{"blocks":[\
        {"step":{"cadence_rpm":{"high":110,"low":100},"duration_s":30,"kind":"work",\
        "target":{"from":400,"to":400,"unit":"watts"}}},\
        {"repeat":{"blocks":[{"step":{"duration_s":7.5,"kind":"rest"}}],"times":2}}],"times":3}},\
        {"step":{"duration_s":60,"kind":"steady","target":{"from":-2,"to":-2,"unit":"grade_pct"}}},\
        {"step":{"duration_s":1,"kind":"ramp"}},\
        {"step":{"duration_s":2,"kind":"max_effort"}},\
        {"step":{"duration_s":3,"kind":"cool_down"}},\
        {"step":{"kind":"free_ride"}}],\
        "cues":[{"duration_s":8,"start_s":5,"text":"Go"}],\
        "description":"Of it","ftp_override_w":250,"ftp_test":"twenty_minutes","name":"All","tags":["hard"],"version":2}
        """

    private func text(of workout: Workout) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return try String(decoding: encoder.encode(WorkoutRecord(workout)), as: UTF8.self)
    }

    private func workout(in text: String) throws -> Workout {
        try JSONDecoder().decode(WorkoutRecord.self, from: Data(text.utf8)).workout
    }

    @Test func version2IsWrittenAsPinned() throws {
        #expect(try text(of: Self.everything) == Self.everythingInVersion2)
    }

    @Test(arguments: [everythingInVersion1, everythingInVersion2])
    func everyVersionIsReadInFull(text: String) throws {
        #expect(try workout(in: text) == Self.everything)
    }

    @Test func aRowThatRelease1WroteIsRead() throws {
        let row = """
            {"author":"","blocks":[\
            {"step":{"_0":{"kind":"steady","seconds":60,"target":{"from":0.6,"to":0.6,"unit":"ftp"}}}},\
            {"step":{"_0":{"kind":"steady","seconds":900,"target":{"from":1,"to":1,"unit":"ftp"}}}}],\
            "cues":[{"at":0,"seconds":10,"text":"Sample"}],"description":"","name":"Sample","tags":[]}
            """
        let blocks: [Block] = [
            .step(Step(.steady, seconds: 60, target: Target(.ftp, 0.6))),
            .step(Step(.steady, seconds: 900, target: Target(.ftp, 1))),
        ]
        #expect(try workout(in: row) == Workout(name: "Sample", blocks: blocks, cues: [Cue(at: 0, "Sample")]))
    }

    @Test func everyBuiltInWorkoutComesBackTheSame() throws {
        for builtIn in Workout.builtIn {
            #expect(try workout(in: text(of: builtIn)) == builtIn, "\(builtIn.name)")
        }
    }

    @Test func bothZerosGiveTheSameText() throws {
        func flat(grade: Double) -> Workout {
            Workout(name: "Flat", blocks: [.step(Step(.steady, seconds: 60, target: Target(.grade, grade)))])
        }
        #expect(try text(of: flat(grade: -0.0)) == text(of: flat(grade: 0)))
    }

    @Test(arguments: [
        (#""version":2"#, #""version":3"#),
        (#""low":100"#, #""low":120"#),
        (#""kind":"ramp""#, #""kind":"swim""#),
        (#""repeat""#, #""loop""#),
        (#""author_ftp_w":300"#, #""author_ftp_w":30000000000"#),
    ])
    func aNewerOrDamagedRecordIsRefused(sound: String, damaged: String) {
        let text = Self.everythingInVersion2.replacingOccurrences(of: sound, with: damaged)
        #expect(throws: DecodingError.self) { try workout(in: text) }
    }

    @Test func aBackwardCadenceInVersion1IsRefused() {
        let text = Self.everythingInVersion1.replacingOccurrences(of: "[100,110]", with: "[110,100]")
        #expect(throws: DecodingError.self) { try workout(in: text) }
    }
}
