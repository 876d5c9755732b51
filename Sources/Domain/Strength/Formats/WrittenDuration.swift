/// A length of time that is written with colons or with units, in lower case.
enum WrittenDuration {
    private static let noon = Double(12 * secondsPerHour)

    /// Takes "0:00:45" and "1h 5m". Nil for anything else, and for a negative time.
    static func seconds(in text: String) -> Double? {
        let numberTexts = text.split { !$0.isNumber && $0 != "." }
        let numbers = numberTexts.compactMap { Double($0) }
        guard !numbers.isEmpty, !text.contains("-") else { return nil }

        if text.contains(":") {
            let seconds = numbers.reduce(0) { total, number in total * 60 + number }
            return seconds + twelveHourShift(of: text, hour: numbers[0])
        }

        let words = text.split { !$0.isLetter }
        let units = words.compactMap(secondsPerUnit)
        guard units.count == numbers.count else { return nil }
        var total = 0.0
        for (number, unit) in zip(numbers, units) {
            total += number * unit
        }
        return total
    }

    /// A spreadsheet may have made a time of day of it, such as "12:00:45 am".
    private static func twelveHourShift(of text: String, hour: Double) -> Double {
        if text.hasSuffix("am"), hour == 12 { return -noon }
        if text.hasSuffix("pm"), hour != 12 { return noon }
        return 0
    }

    private static func secondsPerUnit(_ word: Substring) -> Double? {
        // By the whole word, because the "sa" of a Turkish hour is no second.
        switch word {
        case "h", "hr", "hrs", "hour", "hours", "std": Double(secondsPerHour)
        case "m", "mn", "min", "mins", "minute", "minutes": Double(secondsPerMinute)
        case "s", "sec", "secs", "seg", "sek", "second", "seconds": 1
        default: nil
        }
    }
}
