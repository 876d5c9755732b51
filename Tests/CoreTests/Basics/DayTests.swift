import Foundation
import Quantities
import Testing

struct DayTests {
    @Test func datesAndWeekdaysAgreeWithFoundation() {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        // From 1860 to 2134, which takes in 1900, 2000 and 2100.
        for number in stride(from: -40_000, through: 60_000, by: 37) {
            let day = Day(number: number)
            let noon = Date(timeIntervalSince1970: Double(number * 86_400 + 43_200))
            let wanted = calendar.dateComponents([.year, .month, .day, .weekday], from: noon)
            #expect([day.date.year, day.date.month, day.date.day] == [wanted.year, wanted.month, wanted.day])
            #expect(Weekday.sunday.week.firstIndex(of: day.weekday).map { $0 + 1 } == wanted.weekday)
            #expect(Day(iso: day.iso) == day)
        }
    }

    @Test(arguments: ["2024-02-29", "2000-02-29", "0001-01-01", "9999-12-31"])
    func aRealDateIsReadAndWrittenTheSame(iso: String) {
        #expect(Day(iso: iso)?.iso == iso)
    }

    @Test(arguments: ["2023-02-29", "1900-02-29", "2026-04-31", "2026-13-01", "0000-01-01", "2026-12", "a-b-c", ""])
    func aDateThatDoesNotExistIsNil(iso: String) {
        #expect(Day(iso: iso) == nil)
    }

    @Test(arguments: [(0, 0, "1970-01-01"), (0, -1, "1969-12-31"), (82_800, 3600, "1970-01-02")])
    func theDayOfAMomentIsThatOfItsPlace(unixTime: Int, utcOffset: Int, iso: String) {
        #expect(Day(unixTime: unixTime, utcOffset: utcOffset).iso == iso)
    }

    @Test func aDayIsWrittenForPeople() {
        #expect(Day(iso: "2026-12-31")?.text == "Thu 31 Dec 2026")
    }

    @Test(arguments: [(Weekday.monday, "2026-12-28"), (.thursday, "2026-12-31"), (.friday, "2026-12-25")])
    func aWeekStartsOnTheLatestSuchDay(first: Weekday, start: String) {
        #expect(Day(iso: "2026-12-31")?.startOfWeek(beginningOn: first).iso == start)
    }

    @Test func aDayIsCodedAsItsDate() throws {
        let json = Data(#"["1970-01-02"]"#.utf8)
        #expect(try JSONEncoder().encode([Day(number: 1)]) == json)
        #expect(try JSONDecoder().decode([Day].self, from: json) == [Day(number: 1)])
    }
}
