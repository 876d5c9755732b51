import Activities
@_spi(Storage) import Logbook
import Planning
import Quantities
import Seams
import Strength
import TextFormats
import TrainingStore

/// What passes between a person's records and Apple Health.
public struct HealthSync: Sendable {
    /// A workout for the Shortcut to log.
    public struct Item: Sendable {
        public let id: Delivery.ItemID
        public let sport: Sport
        /// Unix times.
        public let span: ClosedRange<Int>
        /// Without pauses.
        public let seconds: Int
        public let kilocalories: Double?
        public let metres: Double?
        public let hasHeartRate: Bool
    }

    private static let daysOffered = 30
    private static let daysAwaitingHeartRate = 7
    /// A ride that began longer than this before the first reading is not looked at.
    private static let longestRideSeconds = 86_400

    private let logbook: Logbook
    private var clock: WallClock { logbook.household.clock }

    public init(_ logbook: Logbook) {
        self.logbook = logbook
    }

    /// The recent rides and strength workouts that were made in paincave and are not yet in Health, oldest first.
    public func notYetInHealth(now: LocalTime) throws -> [Item] {
        try recentItems(days: Self.daysOffered, now: now, inHealth: false)
    }

    /// The last week's that are in Health and have no heart rate here, such as a ride that the Watch recorded itself.
    public func awaitingHeartRate(now: LocalTime) throws -> [Item] {
        try recentItems(days: Self.daysAwaitingHeartRate, now: now, inHealth: true).filter { !$0.hasHeartRate }
    }

    public func markInHealth(_ id: Delivery.ItemID) throws {
        try logbook.write { tables in
            let activities = try tables.activities.entriesWithDeletedOnes().map { Delivery.ItemID(activity: $0.id) }
            let workouts = try tables.sets.all().map { Delivery.ItemID(strengthOn: $0.day) }
            guard activities.contains(id) || workouts.contains(id) else {
                let typed = id.rawValue.singleLine
                throw Problem("No workout has the id \"\(typed)\". Put the item's own id into the address.")
            }
            try tables.markInHealth(id)
        }
    }

    /// The Shortcut has logged it, or a watch is taken to have recorded it.
    public func isInHealth(_ id: ActivityID) throws -> Bool {
        try logbook.read { try $0.deliveries.all(to: .health)[Delivery.ItemID(activity: id)] != nil }
    }

    /// For a ride that a watch heard and did not record.
    public func offerAgain(_ id: ActivityID) throws {
        try logbook.write { tables in
            guard try tables.entry(id) != nil else { throw NotFound.activity(id) }
            try tables.deliveries.remove(Delivery.ItemID(activity: id), to: .health)
        }
    }

    /// Gives heart rate to the rides and strength workouts that have none. Returns how many got it.
    public func fillHeartRate(from rates: HeartRates) throws -> Int {
        try fillHeartRate(from: rates, during: nil)
    }

    /// What an import fills is undone with it.
    func fillHeartRate(from rates: HeartRates, during run: PastImport?) throws -> Int {
        try fillActivities(from: rates, during: run) + fillStrengthDays(from: rates, during: run)
    }

    private func recentItems(days count: Int, now: LocalTime, inHealth: Bool) throws -> [Item] {
        let days = now.day.advanced(by: -count)...now.day.advanced(by: 1)
        return try logbook.read { tables in
            let logged = try tables.deliveries.all(to: .health)
            let dayUnderWay = try tables.workoutUnderWay(at: now)?.day
            let sessions = try tables.sessions(in: days, of: logbook.person)
            let items = sessions.reversed().compactMap { item(for: $0, dayUnderWay: dayUnderWay) }
            return items.filter { logged.keys.contains($0.id) == inHealth }
        }
    }

    private func item(for session: Session, dayUnderWay: Day?) -> Item? {
        switch session.source {
        case .activity(let entry):
            guard entry.header.origin == .live else { return nil }
            return Item(
                id: Delivery.ItemID(activity: entry.id),
                sport: entry.header.sport,
                span: entry.header.start...max(entry.header.start, entry.end),
                seconds: session.seconds,
                kilocalories: entry.summary.kilocalories,
                metres: entry.summary.metres,
                hasHeartRate: entry.summary.meanHeartRate != nil
            )
        case .strength(let workout, let notes):
            let isOurs = workout.sets.first?.writtenName.isEmpty == true
            guard isOurs, workout.day != dayUnderWay, let span = workout.timeSpan(by: clock) else { return nil }
            // Health refuses a workout that lasts longer than its span.
            let start = min(span.lowerBound, span.upperBound - session.seconds)
            return Item(
                id: Delivery.ItemID(strengthOn: workout.day),
                sport: .strength,
                span: start...span.upperBound,
                seconds: session.seconds,
                kilocalories: nil,
                metres: nil,
                hasHeartRate: notes.meanHeartRate != nil
            )
        }
    }

    /// Years of rides may gain from one export, so each has a short transaction of its own.
    private func fillActivities(from rates: HeartRates, during run: PastImport?) throws -> Int {
        guard let first = rates.readings.first?.time, let last = rates.readings.last?.time else { return 0 }
        let earliestStart = first - Self.longestRideSeconds
        let near = try logbook.read { try $0.activities.entries(starting: earliestStart...last) }
        let lacking = near.filter { $0.header.origin.isReal && $0.summary.maxHeartRate == nil }
        var filled = 0
        for entry in lacking {
            let isFilled = try logbook.write { try fill(entry.id, from: rates, during: run, $0) }
            filled += isFilled ? 1 : 0
        }
        return filled
    }

    /// False if the readings do not cover it, or if its samples are damaged.
    private func fill(_ id: ActivityID, from rates: HeartRates, during run: PastImport?, _ tables: PersonalTables)
        throws
        -> Bool
    {
        guard let entry = try tables.entry(id), var activity = try tables.activityIfReadable(of: entry) else {
            return false
        }
        let times = activity.recording.rows.map { entry.header.start + activity.recording.time(at: $0) }
        guard let beats = rates.filling(times) else { return false }

        activity.recording[.heartRate] = Column(beats)
        guard let readings = activity.heartRateAlone else { return false }
        var source = ActivitySource(readings, kind: .heartRate)
        source.importID = run?.id

        let packed = PackedSource(source, recording: readings.recording)
        guard try ActivityFiling(into: tables).admit(packed, askedForByName: false).outcome == .merged else {
            return false
        }
        try run.map(tables.imports.save)
        return true
    }

    private func fillStrengthDays(from rates: HeartRates, during run: PastImport?) throws -> Int {
        try logbook.write { tables in
            let notes = try tables.strengthDays.all()
            var filled = 0
            for workout in try StrengthSession.grouping(tables.sets.all())
            where notes[workout.day]?.meanHeartRate == nil {
                guard let span = workout.timeSpan(by: clock), let beats = rates.filling(Array(span)) else { continue }
                guard let mean = beats.compactMap({ $0 }).mean else { continue }
                try tables.strengthDays.setMeanHeartRate(mean, on: workout.day)
                if let run {
                    try tables.imports.save(run)
                    try tables.imports.add(.strengthHeartRate(bpm: mean, on: workout.day), to: run.id)
                }
                filled += 1
            }
            return filled
        }
    }
}

extension StrengthSession {
    /// A set that has no UTC offset of its own is taken to have been done in the hub's time zone.
    func timeSpan(by clock: WallClock) -> ClosedRange<Int>? {
        timeSpan { clock.localTime(at: $0).utcOffset }
    }
}
