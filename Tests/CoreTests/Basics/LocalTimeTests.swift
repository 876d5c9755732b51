import Quantities
import Testing

struct LocalTimeTests {
    /// Each is 1,000,000,000 seconds after the start of 1970.
    @Test(arguments: [
        ("2001-09-09T01:46:40Z", 0),
        ("2001-09-09T01:46:40.250", 0),
        ("2001-09-09 03:46:40 +0200", 7200),
        ("2001-09-09T07:16:40+05:30", 19_800),
        ("2001-09-08T17:46:40-08", -28_800),
        ("2001-09-09 01:46:40 UTC", 0),
        ("2001-09-09T03:46:40+02:00[Europe/Oslo]", 7200),
        ("2001-09-09T1:46:40.000 AMZ", 0),
        ("2001-09-09T12:46:40 am-01:00", -3600),
        ("2001-09-09T12:46:40 PM+11:00", 39_600),
        ("2001-09-08 5:46:40\u{202F}p. m. -0800", -28_800),
        ("2001-09-08T17:46:40 PM-08:00", -28_800),
        ("2001年9月8日 午後5:46:40-08:00", -28_800),
    ])
    func aWrittenTimeKeepsItsZone(text: String, utcOffset: Int) {
        #expect(LocalTime(written: text) == LocalTime(unixTime: 1_000_000_000, utcOffset: utcOffset))
    }

    @Test(arguments: [
        "2001-09-09",
        "09/09/01 01:46:40",
        "2001-09-09 03:46:40 CEST",
        "2001-02-30T01:46:40Z",
        "2001-09-09T25:00:00Z",
        "2001-09-09T01:60:00Z",
        "2001-09-09T01:46:61Z",
        "2001-09-09T01:46:40+15:00",
        "99999999999999999999999-09-09T01:46",
    ])
    func aTimeThatDoesNotExistIsNil(text: String) {
        #expect(LocalTime(written: text) == nil)
    }

    @Test func theClockAndDayAreLocalAndISOIsUTC() {
        let time = LocalTime(unixTime: 1_000_000_000, utcOffset: -28_800)
        #expect(time.clockText == "17:46")
        #expect(time.day.iso == "2001-09-08")
        #expect(time.iso == "2001-09-09T01:46:40Z")
    }
}
