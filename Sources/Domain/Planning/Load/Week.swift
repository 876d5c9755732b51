import Quantities

/// A week's totals, of the sessions that count.
public struct Week: Sendable {
    public let start: Day
    public private(set) var sessions = 0
    public private(set) var seconds = 0
    public private(set) var load = 0.0

    /// Sessions of other weeks are passed over.
    public init(from start: Day, sessions: [Session] = []) {
        self.start = start
        for session in sessions where session.counts && days.contains(session.day) {
            add(session)
        }
    }

    /// Every week that touches those days, also the empty ones.
    public static func all(of sessions: [Session], in days: ClosedRange<Day>, beginningOn first: Weekday) -> [Week] {
        let start = days.lowerBound.startOfWeek(beginningOn: first)
        let covered = start...days.upperBound
        var weeks = stride(from: start, through: days.upperBound, by: 7).map { Week(from: $0) }
        for session in sessions where session.counts && covered.contains(session.day) {
            let index = start.distance(to: session.day) / 7
            weeks[index].add(session)
        }
        return weeks
    }

    public var days: ClosedRange<Day> { start...start.advanced(by: 6) }

    private mutating func add(_ session: Session) {
        sessions += 1
        seconds += session.seconds
        load += session.load
    }
}

/// A week in which something was done.
public struct HistoryWeek: Sendable {
    public let totals: Week
    /// Newest first.
    public let sessions: [Session]

    /// Both the sessions and the weeks are newest first.
    public static func all(of sessions: [Session], beginningOn first: Weekday) -> [HistoryWeek] {
        let sessionsByWeek = Dictionary(grouping: sessions) { $0.day.startOfWeek(beginningOn: first) }
        let weeks = sessionsByWeek.map { start, sessions in
            HistoryWeek(totals: Week(from: start, sessions: sessions), sessions: sessions)
        }
        return weeks.sorted { $0.totals.start > $1.totals.start }
    }
}
