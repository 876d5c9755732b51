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

    @Test func anotherTableIsNotTaken() throws {
        #expect(try ActivityFile(csv: "date,exercise,reps\n2024-01-01,Squat,10\n") == nil)
    }

    @Test(arguments: [
        ("2024-01-01T00:00:00Z", "Line 2 is cut off, or has no time like 2026-12-31T18:00:00Z."),
        ("noon,200", "Line 2 is cut off, or has no time like 2026-12-31T18:00:00Z."),
        ("2024-01-01T00:00:00Z,lots", "Line 2: \"lots\" under power_w is not a number."),
        ("2024-01-01T00:00:00Z,inf", "Line 2: \"inf\" under power_w is not a number."),
    ])
    func badLineIsNamed(line: String, message: String) {
        #expect(throws: Problem(message)) { try ActivityFile(csv: "time_utc,power_w\n" + line) }
    }
}
