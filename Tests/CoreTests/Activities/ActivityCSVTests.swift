import Activities
import Quantities
import Testing

@Suite struct ActivityCSVTests {
    @Test func writtenFileHasALineForEachSecondInEverydayUnits() throws {
        let text = try String(decoding: MadeActivity.write(MadeActivity.short, as: "csv"), as: UTF8.self)
        let expected = """
            time_utc,timer_s,power_w,target_w,cadence_rpm,heart_rate_bpm,speed_m_per_s,distance_m,energy_kcal,\
            latitude,longitude,altitude_m,lap,step,sport,origin
            2024-01-01T00:00:00Z,0,100,,80,120,8.5,8.5,,45,-22.5,-2.2,0,,cycling,import
            2024-01-01T00:00:01Z,1,200,,90,130,,17,,,,,0,,cycling,import
            2024-01-01T00:00:02Z,2,,,,,,,,,,,1,,cycling,import
            2024-01-01T00:00:11Z,3,300,,0,140,,34,,,,,1,,cycling,import
            """
        #expect(text.split(whereSeparator: \.isNewline) == expected.split(separator: "\n"))
    }

    @Test(arguments: [
        "time_utc,power_w,distance_m,sport\n2024-01-01T00:00:00Z,200,8.5,rowing\n",
        "Time UTC;Power W;Distance m;Sport\r\n2024-01-01 00:00:00;200;8,5;Rowing\r\n",
        "A title\nsport\tmine\tdistance_m\tpower_w\ttime_utc\nrowing\tx\t8.5\t2e2\t2024-01-01T00:00:00Z\n",
    ])
    func fileIsReadAfterASpreadsheetSavedIt(text: String) throws {
        let activity = try MadeActivity.read(Array(text.utf8), named: "csv").activity()
        #expect(activity.header.start == MadeActivity.start)
        #expect(activity.header.sport == .rowing)
        #expect(activity.values(of: .power) == [200])
        #expect(activity.values(of: .centimetres) == [850])
    }

    private func activity(_ lines: String...) throws -> Activity {
        try MadeActivity.read(Array(lines.joined(separator: "\n").utf8), named: "csv").activity()
    }

    @Test func timerColumnTellsDeletedRowsFromAPause() throws {
        let activity = try activity(
            "time_utc,timer_s",
            "2024-01-01T00:00:00Z,0",
            "2024-01-01T00:01:00Z,60",
            "2024-01-01T00:01:10Z,61"
        )
        #expect(activity.recording.timerSpans == [0..<61, 61..<62])
    }

    @Test func croppedAndSortedRowsCountOnlyWhatTheyGained() throws {
        let summary = try activity(
            "time_utc,timer_s,distance_m,energy_kcal",
            "2024-01-01T00:10:01Z,601,5008,121",
            "2024-01-01T00:10:00Z,600,5000,120"
        ).summary
        #expect(summary.metres == 8)
        #expect(summary.kilocalories == 1)
    }

    @Test func timesThatLostTheirSecondsAreRefused() {
        #expect(throws: Problem("Line 3 has the time of line 2. Save the times with seconds.")) {
            try activity("time_utc,timer_s", "2024-01-01 00:00,0", "2024-01-01 00:00,1")
        }
    }

    @Test func anotherTableIsNotTaken() throws {
        #expect(try ActivityFile(csv: "date,exercise,reps\n2024-01-01,Squat,10\n") == nil)
    }

    @Test(arguments: [
        ("2024-01-01T00:00:00Z", "Line 2 is cut off, or has no time like 2026-12-31T18:00:00Z."),
        ("noon,200", "Line 2 is cut off, or has no time like 2026-12-31T18:00:00Z."),
        ("2024-01-01T00:00:00Z,lots", "Line 2: \"lots\" under power_w is not a number."),
        ("01/02/24 18:00:00,200", "Line 2 is cut off, or has no time like 2026-12-31T18:00:00Z."),
        ("2024-01-01T00:00:00Z,200,5", "Line 2 has more cells than there are headings. Write decimals with a point."),
        (
            "2024-01-01T00:00:00Z,\"1,050\"",
            "Line 2: \"1,050\" under power_w could be thousands or decimals. Save it without thousands separators."
        ),
        ("2024-01-01T00:00:00Z,inf", "Line 2: \"inf\" under power_w is not a number."),
    ])
    func badLineIsNamed(line: String, message: String) {
        #expect(throws: Problem(message)) { try ActivityFile(csv: "time_utc,power_w\n" + line) }
    }
}
