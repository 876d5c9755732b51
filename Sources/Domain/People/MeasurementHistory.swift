import Quantities

/// What is kept of a person by date.
public enum MeasurementKind: Equatable, Sendable {
    /// In watts.
    case ftp(Sport)
    /// In watts. A person has at most one in each sport.
    case startingFTP(Sport)
    /// In kilograms.
    case weight
}

/// A person's FTP or weight, from each day on which it was given.
public struct MeasurementHistory: Sendable {
    /// A value, which holds from its day until the next entry.
    public struct Entry: Equatable, Sendable {
        public let day: Day
        /// Watts for an FTP, and kilograms for a weight.
        public let value: Double

        public init(day: Day, value: Double) {
            self.day = day
            self.value = value
        }
    }

    /// Oldest first.
    public let entries: [Entry]

    public init(_ entries: [Entry]) {
        self.entries = entries.sorted { $0.day < $1.day }
    }

    /// The value that held on that day. Before the first was given, the first is the best that is known.
    public func inForce(on day: Day) -> Double? {
        let latest = entries.last { $0.day <= day }
        return (latest ?? entries.first)?.value
    }

    /// The value that was given for that very day.
    public func value(givenOn day: Day) -> Double? {
        entries.first { $0.day == day }?.value
    }

    /// Nil removes that day's.
    func setting(_ value: Double?, on day: Day) -> MeasurementHistory {
        let new = value.map { [Entry(day: day, value: $0)] } ?? []
        return MeasurementHistory(entries.filter { $0.day != day } + new)
    }

    /// The day on which a change that is made today takes effect. A screen in another time zone may have dated the
    /// last value later than this one's today, and the change must still come last.
    public func dayOfChange(today: Day) -> Day {
        max(today, entries.last?.day ?? today)
    }

    /// The last day on which the value went down.
    public var lastLowered: Day? {
        let changes = zip(entries, entries.dropFirst())
        let lowerings = changes.filter { earlier, later in later.value < earlier.value }
        return lowerings.last.map { _, later in later.day }
    }
}
