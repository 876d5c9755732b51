import Quantities
import TextFormats

/// One line of a workout's text, with what can be told from it alone.
struct TypedLine {
    private static let listMarks = "-–—•*"

    let number: Int
    let raw: Substring
    /// Trimmed, and with single spaces.
    let text: String

    init(_ raw: Substring, number: Int) {
        self.number = number
        self.raw = raw
        text = String(raw).singleLine
    }

    var indent: Int {
        raw.prefix(while: \.isWhitespace).count
    }

    /// What follows its list mark or its number in a list. Nil if it has neither; Markdown's bold is no mark.
    var listItem: Substring? {
        if let first = text.first, Self.listMarks.contains(first), !text.hasPrefix("**") {
            return text.dropFirst()
        }
        let afterDigits = text.drop(while: \.isNumber)
        let isNumbered = afterDigits.count < text.count && (afterDigits.hasPrefix(". ") || afterDigits.hasPrefix(") "))
        return isNumbered ? afterDigits.dropFirst() : nil
    }

    var isListed: Bool {
        listItem != nil
    }

    /// It can be ridden as it stands, with no list mark.
    var bareWork: WorkLine? {
        guard !isListed, let work = try? WorkLine(ProseLine(text).words), work.isBare else { return nil }
        let areStepsWhole = work.steps.allSatisfy {
            (try? $0.step(headingKind: nil, isRepeated: false, restsStandStill: false)) != nil
        }
        return areStepsWhole ? work : nil
    }

    var isWork: Bool {
        isListed || bareWork != nil
    }

    /// Of a repeat whose steps are below it. A field such as "Name: 4x4" only looks like one.
    var repeatCount: Double? {
        guard !isWork, !text.hasPrefix(">"), FieldLine(raw) == nil else { return nil }
        guard let repeating = ProseLine(text).repeating, repeating.isPlain else { return nil }
        return repeating.count.times
    }

    var startsBlock: Bool {
        isWork || repeatCount != nil
    }
}
