import Quantities

/// Lengths of time in a workout's text.
enum DurationText {
    /// "1h30m", "90s", "1m30", "5min", "5'" or "1:30". Nil for any other word.
    static func seconds(in word: String) -> Double? {
        guard word.first?.isNumber == true else { return nil }
        let numerals = word.split { !isPartOfNumber($0) }
        let numbers = numerals.compactMap { Double(typed: $0) }
        let units = word.lowercased().split(whereSeparator: isPartOfNumber)
        guard numbers.count == numerals.count, !units.isEmpty else { return nil }

        if units.allSatisfy({ $0 == ":" }) {
            guard numbers.count == units.count + 1 else { return nil }
            return numbers.reduce(0) { total, number in total * 60 + number }
        }
        let scales = units.compactMap { seconds(inUnit: String($0)) }
        guard scales.count == units.count, let lastScale = scales.last else { return nil }
        // A number with no unit of its own is in the next smaller one.
        var total = 0.0
        for (number, scale) in zip(numbers, scales + [lastScale / 60]) {
            total += number * scale
        }
        return total
    }

    static func seconds(inUnit unit: String) -> Double? {
        switch unit {
        case "h", "hr", "hrs", "hour", "hours": 3600
        case "m", "min", "mins", "minute", "minutes", "'", "’": 60
        case "s", "sec", "secs", "second", "seconds", "\"", "”": 1
        default: nil
        }
    }

    /// "1h5m", "1m30s" or "0s".
    static func text(ofSeconds seconds: Double) -> String {
        let minutes = Int(rounding: (seconds / 60).rounded(.down))
        let remainder = Figure.exact(seconds - Double(minutes * 60), places: 3)
        var text = ""
        if minutes >= 60 {
            text += "\(minutes / 60)h"
        }
        if minutes % 60 > 0 {
            text += "\(minutes % 60)m"
        }
        if remainder != "0" || minutes == 0 {
            text += "\(remainder)s"
        }
        return text
    }

    private static func isPartOfNumber(_ character: Character) -> Bool {
        let isDigit = character.isASCII && character.isNumber
        return isDigit || character == "." || character == ","
    }
}
