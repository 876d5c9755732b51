import Foundation
import Quantities
import TestSupport
import Testing
import Workouts

struct ERGAndMRCFileTests {
    /// With a header of one line, the data begins on line 5.
    private func read(header: String = "MINUTES WATTS", data: String, rest: String = "") throws -> WorkoutFile {
        let text = """
            [COURSE HEADER]
            \(header)
            [END COURSE HEADER]
            [COURSE DATA]
            \(data)
            [END COURSE DATA]
            \(rest)
            """
        return try WorkoutFile.read(text: text, fileName: "File.erg")
    }

    @Test func aStepRunsFromEachPointToTheNext() throws {
        let file = try read(data: "0 100\n5 200\n5 300\n5.33 300\n5.33 LAP")
        let wanted = [
            Step(.ramp, seconds: 300, target: Target(.watts, 100, to: 200)),
            Step(.steady, seconds: 20, target: Target(.watts, 300)),
        ]
        #expect(file.workout.blocks.steps == wanted)
    }

    @Test(arguments: ["1.5\t75", "1,5 75", "1.5,75", "1.5, 75", "\"1,5\";\"75\"", "1.5 75 easy", "; note\n1.5 75"])
    func theHeaderAndNotTheEndingGivesTheUnit(point: String) throws {
        let file = try read(header: "MINUTES PERCENT", data: point)
        #expect(file.workout.blocks.steps == [Step(.steady, seconds: 90, target: Target(.ftp, 0.75))])
    }

    @Test func wattsAreScaledFromTheAuthorsFTP() throws {
        let file = try read(header: "FTP = 300\nMINUTES WATTS", data: "1 150")
        #expect(file.workout.authorFTP == Watts(300))
        #expect(file.warnings == ["Its watts are for an FTP of 300 W, and are scaled to yours."])
    }

    @Test(arguments: [
        ("NAME = Hills", "Hills"),
        ("FILE NAME = Hills\nDESCRIPTION = Hills", "Hills"),
        ("FILE NAME = none\nDESCRIPTION = Hills", "File"),
    ])
    func aFileNameInTheHeaderIsBelievedOnlyIfTheDescriptionAgrees(fields: String, name: String) throws {
        #expect(try read(header: "\(fields)\nMINUTES WATTS", data: "1 150").workout.name == name)
    }

    @Test func cuesAreSortedAndOneWithNoTimeIsLeftOut() throws {
        let file = try read(data: "1 150", rest: "[COURSE TEXT]\n30\tHalf way\t5\n0 Go\nsoon Stop\n[END COURSE TEXT]")
        #expect(file.workout.cues == [Cue(at: 0, "Go"), Cue(at: 30, "Half way", seconds: 5)])
        #expect(file.warnings == ["The cue \"soon Stop\" has no time and was left out."])
    }

    @Test(arguments: [
        ("MINUTES WATTS", "2 100\n1 100", "Line 6: the time goes backward."),
        ("MINUTES WATTS", "1 4001", "Line 5: \"1 4001\" must be minutes up to 2880, then a target up to 4000."),
        ("MINUTES PERCENT", "1 2 3", "Line 5: \"1 2 3\" must be minutes up to 2880, then a target up to 1000."),
        ("MINUTES WATTS", "0 100\n1 50%", "A ramp in it runs from watts to percent."),
        ("DISTANCE GRADE WIND", "1 2 0", "Line 2: this is a slope course by distance"),
        ("MINUTES HR", "1 140", "Line 2: \"MINUTES HR\" names no power."),
        ("MINUTES PERCENT LTHR", "1 80", "Line 2: \"MINUTES PERCENT LTHR\" names no power."),
        ("MINUTES GRADE", "1 4", "Line 2: \"MINUTES GRADE\" names no power."),
        ("VERSION = 2", "1 100", "Line 5: the header has no line MINUTES WATTS"),
    ])
    func aRefusalSaysWhereAndWhy(header: String, data: String, opening: String) throws {
        let reason = try #require(refusal { try read(header: header, data: data) })
        #expect(reason.hasPrefix(opening))
    }

    @Test(arguments: [
        ("erg", "FTP = 250\nMINUTES WATTS", "0.000\t125\n1.500\t250"),
        ("mrc", "MINUTES PERCENT", "0.000\t50\n1.500\t100"),
    ])
    func eachFormatIsWrittenInItsUnit(ending: String, header: String, data: String) throws {
        let wanted = """
            [COURSE HEADER]
            VERSION = 2
            UNITS = ENGLISH
            NAME = Short Climb
            DESCRIPTION = Up
            FILE NAME = short-climb
            \(header)
            [END COURSE HEADER]
            [COURSE DATA]
            \(data)
            [END COURSE DATA]
            [COURSE TEXT]
            0\tGo\t10
            [END COURSE TEXT]

            """
        let workout = try Workout(typed: "Name: Short Climb\nDescription: Up\n- Go 90s ramp 50-100%")
        #expect(try workout.written(as: ending).text == wanted.replacingOccurrences(of: "\n", with: "\r\n"))
    }

    @Test(arguments: [
        ("- 1m freeride", "Free rides, max efforts and slopes are written as 60% of FTP."),
        ("- 1m 50% 90rpm", "Cadence targets are left out."),
        ("2x\n- 1m 50%", "Repeats are written out in full."),
        ("- 7.5s 50%\n- 1m 60%", "Times are rounded to whole seconds."),
        ("Test: ramp\n- 1m 50%", "It is no longer marked as an FTP test."),
    ])
    func whatACourseCannotHoldIsNoted(text: String, loss: String) throws {
        #expect(try Workout(typed: text).written(as: "mrc").losses == [loss])
    }

    @Test func aFileCutAnywhereInItsCuesIsRefused() throws {
        let cues = "[COURSE TEXT]\n0 Go\n[END COURSE TEXT]"
        for length in 1..<cues.count {
            let reason = refusal { try read(data: "1 150", rest: String(cues.prefix(length))) }
            #expect(reason?.hasPrefix("It is cut off") == true, "\(cues.prefix(length))")
        }
    }

    @Test func anFTPOutOfRangeIsPassedOverWithAWarning() throws {
        let file = try read(header: "FTP = 2500\nMINUTES WATTS", data: "1 150")
        #expect(file.workout.authorFTP == nil)
        #expect(file.warnings == ["Its FTP of 2500 W is not from 30 to 1000, so its watts are not scaled."])
    }
}
