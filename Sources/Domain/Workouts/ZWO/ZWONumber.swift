import Foundation
import TextFormats

/// The ways in which editors and people write a number in a Zwift file. Each gives nil for any other text.
enum ZWONumber {
    /// Takes a decimal comma too, except where it could as well mark thousands.
    static func decimal(_ text: String) -> Double? {
        let groups = text.split(separator: ",")
        let mayMarkThousands = groups.count > 1 && groups.last?.count == 3
        return mayMarkThousands ? nil : pointOrCommaDecimal(text)
    }

    static func whole(_ text: String) -> Double? {
        guard let value = decimal(text), value == value.rounded() else { return nil }
        return value
    }

    /// "0.75" or "75%". No share is in the thousands, so a comma is always decimal.
    static func share(_ text: String) -> Double? {
        guard text.hasSuffix("%") else { return pointOrCommaDecimal(text) }
        guard let percent = decimal(String(text.dropLast()).singleLine) else { return nil }
        return percent / 100
    }

    /// "90", "1:30" or "0:01:30".
    static func seconds(_ text: String) -> Double? {
        let parts = text.split(separator: ":", omittingEmptySubsequences: false)
        guard parts.count <= 3 else { return nil }
        var seconds = 0.0
        for part in parts {
            guard let value = decimal(String(part)) else { return nil }
            seconds = seconds * 60 + value
        }
        // Zwift's editor stores 32-bit floats, such as 60.000004.
        let isNearlyWhole = abs(seconds - seconds.rounded()) < 0.01
        // Rounded to nothing, a block would go missing without a word.
        return isNearlyWhole && seconds.rounded() > 0 ? seconds.rounded() : seconds
    }

    private static func pointOrCommaDecimal(_ text: String) -> Double? {
        guard text.allSatisfy("0123456789.,+-eE".contains) else { return nil }
        guard let value = Double(text.replacing(",", with: ".")), value.isFinite else { return nil }
        return value
    }
}
