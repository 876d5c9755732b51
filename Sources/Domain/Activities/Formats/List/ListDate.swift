import Quantities
import TextFormats

/// Reads the dates of `activities.csv`, which are in UTC and written in the account's language.
enum ListDate {
    /// Those of Strava's languages that write the month as a word.
    private static let languages = ["en", "de", "fr", "es", "it", "nl", "pt", "ru", "id", "pl", "sv", "da", "nb", "tr"]
    private static let digitsInAYear = 4

    /// Takes "Mar 4, 2025, 6:00:00 PM", "4 de mar. de 2025 18:00:00", "04.03.2025, 18:00:00" and "2025/03/04 18:00".
    ///
    /// Strava's English always names the month, so "03/04/2025" there is a spreadsheet's, in an order that is unknown.
    static func unixTime(_ text: String, isEnglish: Bool) -> Int? {
        let numbers = text.split { !$0.isASCII || !$0.isNumber }
        if numbers.first?.count == digitsInAYear {
            return LocalTime(written: text)?.unixTime
        }
        guard let yearIndex = numbers.firstIndex(where: { $0.count == digitsInAYear }) else { return nil }
        guard let day = numbers.first, let hour = numbers[safe: yearIndex + 1] else { return nil }
        let date = text[..<numbers[yearIndex].startIndex]
        let isMonthANumber = yearIndex == 2
        if isMonthANumber, isEnglish, !date.contains(".") { return nil }
        guard let month = isMonthANumber ? Int(numbers[1]) : month(namedIn: date) else { return nil }
        return LocalTime(written: "\(numbers[yearIndex])-\(month)-\(day) \(text[hour.startIndex...])")?.unixTime
    }

    private static func month(namedIn date: Substring) -> Int? {
        let meanings = DateWords.tokens(in: DateWords.plain(String(date))).flatMap(DateWords.months)
        let months = Set(meanings.filter { languages.contains($0.key) }.map(\.value))
        return months.count == 1 ? months.first : nil
    }
}
