/// A date on the rider's own calendar. It has no time zone, so travel and daylight saving cannot move it.
public struct Day: Hashable, Strideable, Sendable {
    package static let seconds = 86_400

    /// Days since 1 January 1970.
    public let number: Int

    public init(number: Int) {
        self.number = number
    }

    /// The day that it is at `unixTime` in a place that is `utcOffset` seconds ahead of UTC.
    public init(unixTime: Int, utcOffset: Int) {
        number = (unixTime + utcOffset).dividedRoundingDown(by: Self.seconds)
    }

    /// Nil for a date that does not exist.
    public init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
        number = Gregorian.firstDay(ofMonth: month, in: year) + day - 1
        // A day that the month lacks, such as 30 February, lands in the next month.
        guard date.month == month else { return nil }
    }

    /// Reads "2026-12-31".
    public init?(iso text: some StringProtocol) {
        let parts = text.split(separator: "-").map { Int($0) }
        guard parts.count == 3, let year = parts[0], let month = parts[1], let day = parts[2] else { return nil }
        self.init(year: year, month: month, day: day)
    }

    /// The month and the day count from 1.
    public var date: (year: Int, month: Int, day: Int) {
        let year = Gregorian.year(ofDay: number)
        let month = Gregorian.month(ofDay: number, in: year)
        let day = number - Gregorian.firstDay(ofMonth: month, in: year) + 1
        return (year, month, day)
    }

    public var weekday: Weekday {
        // 1 January 1970 was a Thursday.
        Weekday.thursday.advanced(by: number)
    }

    /// "2026-12-31".
    public var iso: String {
        let date = self.date
        let year = Figure.padded(date.year, to: 4)
        let month = Figure.padded(date.month, to: 2)
        let day = Figure.padded(date.day, to: 2)
        return "\(year)-\(month)-\(day)"
    }

    /// "Dec".
    public var monthName: String {
        Self.monthNames[date.month - 1]
    }

    /// "31 Dec".
    public var shortText: String {
        "\(date.day) \(monthName)"
    }

    /// "Thu 31 Dec 2026".
    public var text: String {
        "\(weekday.shortName) \(shortText) \(date.year)"
    }

    /// The latest day that falls on `first`, which may be this one.
    public func startOfWeek(beginningOn first: Weekday) -> Day {
        let daysIntoWeek = (weekday.rawValue - first.rawValue + 7) % 7
        return advanced(by: -daysIntoWeek)
    }

    public func advanced(by days: Int) -> Day {
        Day(number: number + days)
    }

    /// In days; negative if the other is earlier.
    public func distance(to other: Day) -> Int {
        other.number - number
    }

    private static let monthNames = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ]
}

/// Coded as "2026-12-31".
extension Day: Codable {
    public init(from decoder: any Decoder) throws {
        let text = try String(from: decoder)
        guard let day = Day(iso: text) else {
            throw Problem("That is not a date like 2026-12-31.")
        }
        self = day
    }

    public func encode(to encoder: any Encoder) throws {
        try iso.encode(to: encoder)
    }
}
