/// A moment together with the UTC offset of the place where it happened.
public struct LocalTime: Hashable, Sendable {
    /// In seconds. No place has another.
    public static let realOffsets = -14 * 3600...14 * 3600

    /// Seconds since the start of 1970 in UTC.
    public let unixTime: Int
    /// Seconds ahead of UTC.
    public let utcOffset: Int

    public init(unixTime: Int, utcOffset: Int) {
        self.unixTime = unixTime
        self.utcOffset = utcOffset
    }

    /// Reads ISO 8601 and Apple Health's "2024-01-01 01:01:36 +0200". With no zone it is UTC.
    ///
    /// "AM" and "PM" are followed. Nil for any other word by the time, such as "CET", which may change its meaning.
    public init?(written text: some StringProtocol) {
        let written = WrittenTime(text)
        guard let day = written.day, let secondOfDay = written.secondOfDay else { return nil }
        guard Self.realOffsets.contains(written.utcOffset) else { return nil }
        let localSeconds = day.number * Day.seconds + secondOfDay
        self.init(unixTime: localSeconds - written.utcOffset, utcOffset: written.utcOffset)
    }

    /// The date in that place.
    public var day: Day {
        Day(unixTime: unixTime, utcOffset: utcOffset)
    }

    /// "18:05".
    public var clockText: String {
        String(timeOfDay.prefix(5))
    }

    /// ISO 8601, in UTC.
    public var iso: String {
        let utc = LocalTime(unixTime: unixTime, utcOffset: 0)
        return "\(utc.day.iso)T\(utc.timeOfDay)Z"
    }

    /// "18:05:09".
    private var timeOfDay: String {
        let secondOfDay = unixTime + utcOffset - day.number * Day.seconds
        let hour = Figure.padded(secondOfDay / 3600, to: 2)
        let minute = Figure.padded(secondOfDay / 60 % 60, to: 2)
        let second = Figure.padded(secondOfDay % 60, to: 2)
        return "\(hour):\(minute):\(second)"
    }
}

/// The numbers in a written date and time, whatever stands between them.
private struct WrittenTime {
    private static let mostBytes = 48
    /// Keeps a long run of digits from overflowing.
    private static let largestNumber = 99_999
    /// A date such as "01/02/24" does not begin with its year.
    private static let earliestYear = 1000
    /// What each digit of a zone such as "+0530" is worth.
    private static let secondsPerZoneDigit = [36_000, 3600, 600, 60]

    /// Year, month, day, hour and minute, and then perhaps the second.
    private var numbers: [Int] = []
    /// 1 or -1, once the zone has begun.
    private var zoneSign: Int?
    private var zoneDigits = 0
    private var zoneSeconds = 0
    /// Nil where a word is not understood.
    private var clock: HourCycle? = .twentyFourHours

    init(_ text: some StringProtocol) {
        var isInNumber = false
        var hasWords = false
        for byte in text.utf8.prefix(Self.mostBytes) {
            switch byte {
            case UInt8(ascii: "0")...UInt8(ascii: "9"):
                add(digit: Int(byte - UInt8(ascii: "0")), startsNumber: !isInNumber)
                isInNumber = true
                continue
            case UInt8(ascii: "+") where reachesMinute:
                zoneSign = 1
            case UInt8(ascii: "-") where reachesMinute:
                zoneSign = -1
            case UInt8(ascii: "T"), UInt8(ascii: "Z"):
                break
            case UInt8(ascii: "A")...:
                hasWords = true
            default:
                break
            }
            isInNumber = false
        }
        if hasWords {
            clock = HourCycle(wordsIn: text.prefix(Self.mostBytes))
        }
    }

    var day: Day? {
        guard reachesMinute, numbers[0] >= Self.earliestYear else { return nil }
        return Day(year: numbers[0], month: numbers[1], day: numbers[2])
    }

    /// Allows 24:00 and a leap second.
    var secondOfDay: Int? {
        guard reachesMinute, let clock else { return nil }
        let hour = clock.hourOfDay(written: numbers[3])
        let minute = numbers[4]
        let second = numbers[safe: 5] ?? 0
        guard hour <= 24, minute < 60, second <= 60 else { return nil }
        return hour * 3600 + minute * 60 + second
    }

    var utcOffset: Int {
        (zoneSign ?? 0) * zoneSeconds
    }

    private var reachesMinute: Bool {
        numbers.count >= 5
    }

    private mutating func add(digit: Int, startsNumber: Bool) {
        if zoneSign != nil {
            zoneSeconds += digit * (Self.secondsPerZoneDigit[safe: zoneDigits] ?? 0)
            zoneDigits += 1
        } else if startsNumber {
            numbers.append(digit)
        } else {
            let last = numbers.count - 1
            numbers[last] = min(numbers[last] * 10 + digit, Self.largestNumber)
        }
    }
}
