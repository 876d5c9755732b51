import Foundation
import Quantities

/// A date, perhaps with a time, as apps and spreadsheets write it.
struct WrittenDate {
    /// The ways to read the date's numbers. Each is nil if it gives no real day.
    private struct Readings {
        let dayFirst: Day?
        let monthFirst: Day?

        static func only(_ day: Day?) -> Readings { Readings(dayFirst: day, monthFirst: day) }
    }

    private static let mostBytes = 59
    private static let years = 1970...2200

    /// A spreadsheet counts days, and this is its number for 1 January 1970.
    private static let serialOfUnixEpoch = 25_569.0
    private static let serials = serialOfUnixEpoch..<100_000

    /// How month names begin in English, German, French, Spanish, Portuguese, Italian and Dutch.
    private static let monthPrefixes = [
        ["jan", "ene", "gen"],
        ["feb", "fev"],
        ["mar", "mrt", "maa", "mrz"],
        ["apr", "avr", "abr"],
        ["may", "mai", "mag", "mei"],
        ["jun", "juin", "giu"],
        ["jul", "juil", "lug"],
        ["aug", "aou", "ago"],
        ["sep", "set"],
        ["oct", "okt", "out", "ott"],
        ["nov"],
        ["dec", "dez", "dic"],
    ]

    let text: String
    /// Seconds after midnight. Nil if no time is written.
    let clock: Int?
    private let readings: Readings

    /// The two differ only where the order of day and month is open, as in "3/4/2025". At least one is set.
    var dayFirst: Day? { readings.dayFirst }
    var monthFirst: Day? { readings.monthFirst }

    init?(_ text: String) {
        guard text.utf8.count <= Self.mostBytes else { return nil }
        self.text = text

        if let serial = Double(typed: text), Self.serials.contains(serial) {
            let seconds = Int(rounding: (serial - Self.serialOfUnixEpoch) * Double(secondsPerDay))
            let day = Day(unixTime: seconds, utcOffset: 0)
            let isWholeDay = serial == serial.rounded()
            readings = .only(day)
            clock = isWholeDay ? nil : seconds - day.number * secondsPerDay
            return
        }

        let plain = Self.withoutAccents(text).lowercased()
        let timeStart = Self.startOfTime(in: plain)
        let timeText = plain[timeStart...]
        clock = Self.clock(in: timeText)
        guard clock != nil || timeText.isEmpty else { return nil }

        readings = Self.readings(of: plain[..<timeStart])
        guard dayFirst != nil || monthFirst != nil else { return nil }
    }

    private static func withoutAccents(_ text: String) -> String {
        // Folding is slow, and most dates have nothing to fold.
        let isASCII = text.utf8.count == text.count
        return isASCII ? text : text.folding(options: .diacriticInsensitive, locale: nil)
    }

    // MARK: The time

    /// Where the digits before the first colon begin. With no colon, the text's end.
    private static func startOfTime(in text: String) -> String.Index {
        guard let colon = text.firstIndex(of: ":") else { return text.endIndex }
        guard let beforeHour = text[..<colon].lastIndex(where: { !$0.isNumber }) else { return text.startIndex }
        return text.index(after: beforeHour)
    }

    /// Takes "18:05", "18:05:30" and "6:05 pm".
    private static func clock(in text: Substring) -> Int? {
        let digitsAndColons = text.prefix { $0.isNumber || $0 == ":" }
        let parts = digitsAndColons.split(separator: ":").compactMap { Int($0) }
        guard (2...3).contains(parts.count) else { return nil }

        let writtenHour = parts[0]
        let minute = parts[1]
        let second = parts[safe: 2] ?? 0
        guard writtenHour < 24, minute < 60, second < 60 else { return nil }

        let hour: Int
        switch text.filter(\.isLetter) {
        case "am": hour = writtenHour % 12
        case "pm": hour = writtenHour % 12 + 12
        default: hour = writtenHour
        }
        return hour * secondsPerHour + minute * secondsPerMinute + second
    }

    // MARK: The date

    private static func readings(of text: Substring) -> Readings {
        let digitRuns = text.split { !($0.isASCII && $0.isNumber) }
        let numbers = digitRuns.compactMap { Int($0) }
        guard numbers.count == digitRuns.count else { return .only(nil) }
        let isYearFirst = digitRuns.first?.count == 4

        if let month = namedMonth(in: text) {
            guard numbers.count == 2 else { return .only(nil) }
            if isYearFirst {
                return .only(day(year: numbers[0], month: month, day: numbers[1]))
            }
            return .only(day(year: numbers[1], month: month, day: numbers[0]))
        }

        guard numbers.count == 3 else { return .only(nil) }
        if isYearFirst {
            return .only(day(year: numbers[0], month: numbers[1], day: numbers[2]))
        }
        let dayFirst = day(year: numbers[2], month: numbers[1], day: numbers[0])
        // Nobody puts the month first with full stops.
        if text.contains(".") {
            return .only(dayFirst)
        }
        return Readings(dayFirst: dayFirst, monthFirst: day(year: numbers[2], month: numbers[0], day: numbers[1]))
    }

    /// From 1 to 12. The last word counts, because a weekday such as "mardi" may come before it.
    private static func namedMonth(in text: Substring) -> Int? {
        let words = text.split { !$0.isLetter }
        for word in words.reversed() {
            if let index = monthPrefixes.firstIndex(where: { $0.contains(where: word.hasPrefix) }) {
                return index + 1
            }
        }
        return nil
    }

    private static func day(year: Int, month: Int, day: Int) -> Day? {
        let fullYear = year < 100 ? year + 2000 : year
        guard years.contains(fullYear) else { return nil }
        return Day(year: fullYear, month: month, day: day)
    }
}
