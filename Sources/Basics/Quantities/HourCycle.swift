/// How the hours of a written time are counted.
enum HourCycle {
    case twentyFourHours
    case beforeNoon
    case afterNoon

    /// What may stand in a time without changing it: the marks of ISO 8601, UTC's names, and "year", "month" and
    /// "day" in Chinese, Japanese and Korean.
    private static let neutralWords = ["utc", "gmt", "t", "z", "年", "月", "日", "년", "월", "일"]
    /// As a phone that is set to a twelve-hour clock writes them.
    private static let wordsBeforeNoon: Set = ["am", "vorm", "午前", "上午", "오전"]
    private static let wordsAfterNoon: Set = ["pm", "nachm", "午後", "下午", "오후"]
    private static let noon = 12

    /// Nil if the time holds a word that is not known.
    init?(wordsIn time: some StringProtocol) {
        // A weekday may come first, and the name of a zone in brackets last.
        let fromDate = time.drop { !$0.isNumber }
        let beforeBrackets = fromDate.prefix { $0 != "[" && $0 != "(" }
        var word = beforeBrackets.lowercased().filter(\.isLetter)
        for neutral in Self.neutralWords {
            word = word.split(separator: neutral).joined()
        }
        if word.isEmpty {
            self = .twentyFourHours
        } else if Self.wordsBeforeNoon.contains(word) {
            self = .beforeNoon
        } else if Self.wordsAfterNoon.contains(word) {
            self = .afterNoon
        } else {
            return nil
        }
    }

    /// From 0 at midnight.
    func hourOfDay(written hour: Int) -> Int {
        switch self {
        case .twentyFourHours: hour
        case .beforeNoon: hour == Self.noon ? 0 : hour
        case .afterNoon: hour < Self.noon ? hour + Self.noon : hour
        }
    }
}
