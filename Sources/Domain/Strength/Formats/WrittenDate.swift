import Foundation
import Quantities

/// A date, perhaps with a time, as apps and spreadsheets write it.
struct WrittenDate {
    /// Both are set only where the text could be read either way, as "3/4/2025" can.
    let dayFirst: Day?
    let monthFirst: Day?
    let clock: Int?

    /// How month names begin in English, German, French, Spanish, Portuguese, Italian and Dutch.
    private static let months = [
        ["jan", "ene", "gen"], ["feb", "fev"], ["mar", "mrt", "maa", "mrz"], ["apr", "avr", "abr"],
        ["may", "mai", "mag", "mei"],
        ["jun", "juin", "giu"], ["jul", "juil", "lug"], ["aug", "aou", "ago"], ["sep", "set"],
        ["oct", "okt", "out", "ott"], ["nov"],
        ["dec", "dez", "dic"],
    ]

    init?(_ text: String) {
        guard text.utf8.count < 60 else { return nil }
        // A spreadsheet's own count of days, in which 1970 begins at 25,569.
        if let serial = Double(typed: text), 25_569..<100_000 ~= serial {
            let time = LocalTime(unixTime: Int(rounding: (serial - 25_569) * 86_400), utcOffset: 0)
            (dayFirst, monthFirst) = (time.day, time.day)
            clock = serial == serial.rounded() ? nil : time.unixTime - time.day.number * 86_400
            return
        }
        let plain = (text.utf8.count == text.count ? text : text.folding(options: .diacriticInsensitive, locale: nil))
            .lowercased()
        let colon = plain.firstIndex(of: ":") ?? plain.endIndex
        let timeStart =
            colon == plain.endIndex
            ? colon : plain[..<colon].lastIndex { !$0.isNumber }.map { plain.index(after: $0) } ?? plain.startIndex
        let (date, time) = (plain[..<timeStart], plain[timeStart...])
        clock = Self.clock(time)
        guard clock != nil || time.isEmpty else { return nil }

        let digits = date.split { !($0.isASCII && $0.isNumber) }
        let numbers = digits.compactMap { Int($0) }
        let named = date.split { !$0.isLetter }.compactMap { word in
            Self.months.firstIndex { $0.contains(where: word.hasPrefix) }
        }.last
        guard numbers.count == (named == nil ? 3 : 2), digits.count == numbers.count else { return nil }
        func day(_ year: Int, _ month: Int, _ day: Int) -> Day? {
            let full = year < 100 ? year + 2000 : year
            return 1970...2200 ~= full ? Day(year: full, month: month, day: day) : nil
        }
        let isYearFirst = digits[0].count == 4
        if let named {
            dayFirst = day(numbers[isYearFirst ? 0 : 1], named + 1, numbers[isYearFirst ? 1 : 0])
        } else {
            dayFirst = isYearFirst ? day(numbers[0], numbers[1], numbers[2]) : day(numbers[2], numbers[1], numbers[0])
        }
        // Nobody puts the month first with full stops.
        monthFirst =
            named != nil || isYearFirst || date.contains(".") ? dayFirst : day(numbers[2], numbers[0], numbers[1])
        if dayFirst == nil, monthFirst == nil { return nil }
    }

    private static func clock(_ text: Substring) -> Int? {
        let parts = text.prefix { $0.isNumber || $0 == ":" }.split(separator: ":").compactMap { Int($0) }
        guard 2...3 ~= parts.count, parts[0] < 24, parts.allSatisfy({ $0 < 60 }) else { return nil }
        let half = text.filter(\.isLetter)
        let hour = half == "pm" ? parts[0] % 12 + 12 : half == "am" ? parts[0] % 12 : parts[0]
        return hour * 3600 + parts[1] * 60 + (parts[safe: 2] ?? 0)
    }
}
