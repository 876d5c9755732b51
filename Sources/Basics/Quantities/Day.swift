/// A date on the rider's own calendar. It has no time zone, so travel and daylight saving cannot move it.
public struct Day: Hashable, Strideable, Sendable {
    /// Days since 1 January 1970.
    public let number: Int

    public init(number: Int) { self.number = number }

    public init(unixTime: Int, utcOffset: Int) { number = Self.floorDivide(unixTime + utcOffset, 86_400) }

    /// Nil for a date that does not exist.
    public init?(year: Int, month: Int, day: Int) {
        guard 1...9999 ~= year, 1...12 ~= month, 1...31 ~= day else { return nil }
        number = Self.firstOfMonth(year: year, month: month) + day - 1
        guard date == (year, month, day) else { return nil }
    }

    /// Reads "2026-12-31".
    public init?(iso text: some StringProtocol) {
        let parts = text.split(separator: "-").map { Int($0) }
        guard parts.count == 3, let year = parts[0], let month = parts[1], let day = parts[2] else { return nil }
        self.init(year: year, month: month, day: day)
    }

    public var date: (year: Int, month: Int, day: Int) {
        var year = 1970 + Self.floorDivide(number * 400, 146_097) + 1
        while Self.firstOfMonth(year: year, month: 1) > number { year -= 1 }
        let month = (1...12).last { Self.firstOfMonth(year: year, month: $0) <= number } ?? 1
        return (year, month, number - Self.firstOfMonth(year: year, month: month) + 1)
    }

    public var weekday: Weekday { Weekday.allCases[((number + 3) % 7 + 7) % 7] }

    public var iso: String {
        let (year, month, day) = date
        return "\(Figure.padded(year, to: 4))-\(Figure.padded(month, to: 2))-\(Figure.padded(day, to: 2))"
    }

    public var monthName: String {
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"][date.month - 1]
    }

    /// "31 Dec".
    public var shortText: String { "\(date.day) \(monthName)" }

    /// "Thu 31 Dec 2026".
    public var text: String { "\(weekday.shortName) \(shortText) \(date.year)" }

    public func startOfWeek(beginningOn first: Weekday) -> Day {
        advanced(by: -((weekday.rawValue - first.rawValue + 7) % 7))
    }

    public func advanced(by days: Int) -> Day { Day(number: number + days) }

    public func distance(to other: Day) -> Int { other.number - number }

    /// Counts years from March, which puts the leap day last.
    private static func firstOfMonth(year: Int, month: Int) -> Int {
        let years = year - (month <= 2 ? 1 : 0)
        let leapDays = floorDivide(years, 4) - floorDivide(years, 100) + floorDivide(years, 400)
        return years * 365 + leapDays + (153 * ((month + 9) % 12) + 2) / 5 - 719_468
    }

    private static func floorDivide(_ value: Int, _ divisor: Int) -> Int {
        value / divisor - (value % divisor < 0 ? 1 : 0)
    }
}

extension Day: Codable {
    public init(from decoder: any Decoder) throws {
        guard let day = try Day(iso: String(from: decoder)) else {
            throw Problem("That is not a date like 2026-12-31.")
        }
        self = day
    }

    public func encode(to encoder: any Encoder) throws { try iso.encode(to: encoder) }
}

public enum Weekday: Int, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
    case monday, tuesday, wednesday, thursday, friday, saturday, sunday

    public var name: String {
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"][rawValue]
    }

    public var shortName: String { String(name.prefix(3)) }

    /// The seven days, starting with this one.
    public var week: [Weekday] { Array(Self.allCases[rawValue...] + Self.allCases[..<rawValue]) }
}

/// A moment together with the UTC offset of the place where it happened.
public struct LocalTime: Hashable, Sendable {
    public let unixTime: Int
    public let utcOffset: Int

    public init(unixTime: Int, utcOffset: Int) {
        self.unixTime = unixTime
        self.utcOffset = utcOffset
    }

    /// Reads ISO 8601 and Apple Health's "2024-01-01 01:01:36 +0200". With no zone it is UTC.
    public init?(written text: some StringProtocol) {
        var (numbers, isInNumber, sign, zone) = ([Int](), false, 0, [Int]())
        for byte in text.utf8.prefix(48) {
            let isDigit = byte >= 0x30 && byte <= 0x39
            if isDigit, sign != 0 {
                zone.append(Int(byte - 0x30))
            } else if isDigit {
                if !isInNumber { numbers.append(0) }
                numbers[numbers.count - 1] = min(numbers[numbers.count - 1] * 10 + Int(byte - 0x30), 99_999)
            } else if numbers.count >= 5, byte == UInt8(ascii: "+") || byte == UInt8(ascii: "-") {
                sign = byte == UInt8(ascii: "+") ? 1 : -1
            }
            isInNumber = isDigit
        }
        guard numbers.count >= 5, let day = Day(year: numbers[0], month: numbers[1], day: numbers[2]), numbers[3] <= 24,
            numbers[4] < 60, numbers[safe: 5] ?? 0 <= 60
        else { return nil }
        let offset = sign * zip(zone, [36_000, 3600, 600, 60]).reduce(0) { $0 + $1.0 * $1.1 }
        guard abs(offset) <= 14 * 3600 else { return nil }
        self.init(
            unixTime: day.number * 86_400 + numbers[3] * 3600 + numbers[4] * 60 + (numbers[safe: 5] ?? 0) - offset,
            utcOffset: offset)
    }

    public var day: Day { Day(unixTime: unixTime, utcOffset: utcOffset) }

    /// "18:05".
    public var clockText: String { String(timeOfDay.prefix(5)) }

    /// ISO 8601, in UTC.
    public var iso: String {
        let utc = LocalTime(unixTime: unixTime, utcOffset: 0)
        return "\(utc.day.iso)T\(utc.timeOfDay)Z"
    }

    private var timeOfDay: String {
        let seconds = unixTime + utcOffset - day.number * 86_400
        return [seconds / 3600, seconds / 60 % 60, seconds % 60].map { Figure.padded($0, to: 2) }.joined(separator: ":")
    }
}
