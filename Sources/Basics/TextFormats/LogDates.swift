import Quantities

/// All the dates of one log. They are read together, because one "14/3/2025" settles how every "3/4/2025" is meant.
public struct LogDates {
    public struct Moment {
        public let day: Day
        /// Seconds after midnight. Nil if only a date is written.
        public let clock: Int?

        public func seconds(until end: Moment) -> Int {
            let wholeDays = day.distance(to: end.day) * 86_400
            return wholeDays + (end.clock ?? 0) - (clock ?? 0)
        }
    }

    private enum Order {
        case dayFirst
        case monthFirst
        case unknown
    }

    private var moments: [String: Moment] = [:]

    /// Refuses a log that leaves open whether the day or the month comes first. Texts that are no dates are left out.
    public init(texts: Set<String>) throws(Problem) {
        let dates = texts.sorted().compactMap(WrittenDate.init)
        let order = Self.order(of: dates)
        let languages = Self.languages(of: dates)
        for date in dates {
            if !date.daysByLanguage.isEmpty {
                moments[date.text] = try Moment(day: Self.namedDay(of: date, in: languages), clock: date.clock)
                continue
            }
            guard let day = Self.day(of: date, in: order) else {
                let doubt = "In the date \"\(date.text.singleLine)\" the day or the month could come first."
                throw Problem("\(doubt) Write the dates like 2026-12-31.")
            }
            moments[date.text] = Moment(day: day, clock: date.clock)
        }
    }

    public subscript(text: String?) -> Moment? {
        guard let text else { return nil }
        return moments[text]
    }

    /// Those that have the names of all the log's months. English ones are left out, since many languages share them.
    private static func languages(of dates: [WrittenDate]) -> Set<DateWords.Language> {
        let lists = dates.map { Set($0.daysByLanguage.keys) }.filter { !$0.isEmpty && $0 != ["en"] }
        return lists.reduce(lists.first ?? []) { $0.intersection($1) }
    }

    private static func namedDay(of date: WrittenDate, in languages: Set<DateWords.Language>) throws(Problem) -> Day {
        let inLogsLanguages = date.daysByLanguage.filter { languages.contains($0.key) }
        let days = Set(inLogsLanguages.isEmpty ? date.daysByLanguage.values : inLogsLanguages.values)
        guard days.count == 1, let day = days.first else {
            let doubt = "The month in \"\(date.text.singleLine)\" is a different one in different languages."
            throw Problem("\(doubt) Write the dates like 2026-12-31.")
        }
        return day
    }

    private static func order(of dates: [WrittenDate]) -> Order {
        let needsDayFirst = dates.contains { $0.monthFirst == nil }
        let needsMonthFirst = dates.contains { $0.dayFirst == nil }
        guard needsDayFirst != needsMonthFirst else { return .unknown }
        return needsDayFirst ? .dayFirst : .monthFirst
    }

    private static func day(of date: WrittenDate, in order: Order) -> Day? {
        switch order {
        case .dayFirst: date.dayFirst
        case .monthFirst: date.monthFirst
        case .unknown: date.dayFirst == date.monthFirst ? date.dayFirst : nil
        }
    }
}
