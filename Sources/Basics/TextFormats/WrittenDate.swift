import Foundation
import Quantities

/// A date, perhaps with a time, as apps and spreadsheets write it.
public struct WrittenDate {
    /// The ways to read the date's numbers. Each is nil if it gives no real day.
    private struct Readings {
        let dayFirst: Day?
        let monthFirst: Day?
        var byLanguage: [DateWords.Language: Day] = [:]

        static func only(_ day: Day?) -> Readings { Readings(dayFirst: day, monthFirst: day) }

        static func named(_ days: [DateWords.Language: Day]) -> Readings {
            let any = days.values.min()
            return Readings(dayFirst: any, monthFirst: any, byLanguage: days)
        }
    }

    private static let mostBytes = 99
    private static let years = 1970...2200

    /// A spreadsheet counts days, and this is its number for 1 January 1970.
    private static let serialOfUnixEpoch = 25_569.0
    private static let serials = serialOfUnixEpoch..<100_000

    let text: String
    /// Seconds after midnight. Nil if no time is written.
    public let clock: Int?
    private let readings: Readings

    /// The two differ only where the order of day and month is open, as in "3/4/2025". At least one is set.
    var dayFirst: Day? { readings.dayFirst }
    var monthFirst: Day? { readings.monthFirst }
    /// Empty unless its month is named. They may differ: "lip" is July in Polish, and June in Croatian.
    var daysByLanguage: [DateWords.Language: Day] { readings.byLanguage }

    public init?(_ text: String) {
        guard text.utf8.count <= Self.mostBytes else { return nil }
        self.text = text

        if let serial = Double(typed: text), Self.serials.contains(serial) {
            let seconds = Int(rounding: (serial - Self.serialOfUnixEpoch) * Double(86_400))
            let day = Day(unixTime: seconds, utcOffset: 0)
            let isWholeDay = serial == serial.rounded()
            readings = .only(day)
            clock = isWholeDay ? nil : seconds - day.number * 86_400
            return
        }

        let plain = DateWords.plain(text)
        let timeStart = Self.startOfTime(in: plain)
        let timeText = plain[timeStart...]
        let wordBeforeTime = DateWords.tokens(in: plain[..<timeStart]).last ?? ""
        clock = Self.clock(in: timeText, after: wordBeforeTime)
        guard clock != nil || timeText.isEmpty else { return nil }

        readings = Self.readings(of: plain[..<timeStart])
        guard dayFirst != nil || monthFirst != nil else { return nil }
    }

    // MARK: The time

    /// Where the digits before the first colon begin. With no colon, the text's end.
    private static func startOfTime(in text: String) -> String.Index {
        guard let colon = text.firstIndex(of: ":") else { return text.endIndex }
        guard let beforeHour = text[..<colon].lastIndex(where: { !$0.isNumber }) else { return text.startIndex }
        return text.index(after: beforeHour)
    }

    /// Takes "18:05", "18:05:30" and "6:05 pm". Some languages put their "pm" in the word before.
    private static func clock(in text: Substring, after wordBefore: String) -> Int? {
        let digitsAndColons = text.prefix { $0.isNumber || $0 == ":" }
        let parts = digitsAndColons.split(separator: ":").compactMap { Int($0) }
        guard (2...3).contains(parts.count) else { return nil }

        let writtenHour = parts[0]
        let minute = parts[1]
        let second = parts[safe: 2] ?? 0
        guard writtenHour < 24, minute < 60, second < 60 else { return nil }

        let words = [String(text.filter(\.isLetter)), wordBefore.filter(\.isLetter)]
        let hour: Int
        switch words.lazy.compactMap(DateWords.halfOfDay).first {
        case .morning: hour = writtenHour == 12 ? 0 : writtenHour
        case .afternoon: hour = writtenHour % 12 + 12
        case nil: hour = writtenHour
        }
        return hour * 3600 + minute * 60 + second
    }

    // MARK: The date

    private static func readings(of text: Substring) -> Readings {
        let tokens = DateWords.tokens(in: text)
        if let named = readings(ofNamedMonthIn: tokens) {
            return named
        }
        let numbers = tokens.compactMap { Int($0) }
        let isYearFirst = isYearFirst(in: tokens)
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

    /// The last name counts, because a weekday such as the French "mar." may come before it.
    private static func readings(ofNamedMonthIn tokens: [String]) -> Readings? {
        let numberCount = tokens.count { Int($0) != nil }
        for index in tokens.indices.reversed() where Int(tokens[index]) == nil {
            // With three numbers, one is part of the month's name, as in "2月" and "thg 2".
            let places = numberCount == 3 ? [index - 1..<index + 1, index..<index + 2] : [index..<index + 1]
            for place in places.map({ $0.clamped(to: tokens.indices) }) {
                var others = tokens
                others.removeSubrange(place)
                let months = DateWords.months(named: tokens[place].joined())
                guard !months.isEmpty else { continue }
                return .named(months.compactMapValues { day(inMonth: $0, tokens: others) })
            }
        }
        return nil
    }

    private static func day(inMonth month: Int, tokens: [String]) -> Day? {
        let numbers = tokens.compactMap { Int($0) }
        guard numbers.count == 2 else { return nil }
        if isYearFirst(in: tokens) {
            return day(year: numbers[0], month: month, day: numbers[1])
        }
        return day(year: numbers[1], month: month, day: numbers[0])
    }

    private static func isYearFirst(in tokens: [String]) -> Bool {
        tokens.first { Int($0) != nil }?.count == 4
    }

    private static func day(year: Int, month: Int, day: Int) -> Day? {
        let fullYear = year < 100 ? year + 2000 : year
        guard years.contains(fullYear) else { return nil }
        return Day(year: fullYear, month: month, day: day)
    }
}
