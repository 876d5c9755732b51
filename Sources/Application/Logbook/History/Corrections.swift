import Activities
import People
import Quantities
import Seams
import TrainingStore

/// Puts right what is wrong in a person's history. Each change names the sources that it touched, so that it can be
/// taken back for those alone, whatever they have been merged with since.
public struct Corrections: Sendable {
    public struct Move: Sendable {
        public let receiver: Person
        public let sources: [ActivityID]
    }

    public struct Shift: Sendable {
        public let seconds: Int
        public let sources: [ActivityID]

        public init(seconds: Int, sources: [ActivityID]) {
            self.seconds = seconds
            self.sources = sources
        }
    }

    /// 1990. No device that is read here is older, and FIT cannot hold an earlier time.
    private static let earliestStart = 631_152_000
    /// The hub's clock may be behind the rider's.
    private static let mostSecondsAhead = 86_400

    let logbook: Logbook

    /// A deleted activity is only hidden, so that it can be brought back.
    public func setDeleted(_ isDeleted: Bool, _ id: ActivityID) throws {
        try logbook.write { tables in
            let filing = try ActivityFiling(into: tables)
            if !isDeleted {
                try filing.undelete(sourceOrActivity: id)
            } else if let entry = try tables.entry(id) {
                try filing.delete(entry.id)
            }
        }
    }

    /// The ride takes on the FTP and weight that the other person had on its day, so that its load is theirs.
    @discardableResult
    public func move(_ id: ActivityID, to otherID: PersonID) throws -> Move {
        try logbook.household.store.write { tables in
            guard let other = try tables.people.person(otherID) else { throw NotFound.person }

            let own = tables.of(logbook.person.id)
            let filing = try ActivityFiling(into: own)
            // Health's readings are this person's own pulse, whoever rode.
            let sources = try filing.detachSources(of: own.requiredEntry(id).id).filter { $0.kind != .heartRate }
            try filing.hand(sources, to: ActivityFiling(into: tables.of(other.id)))
            return Move(receiver: other, sources: sources.map(\.id))
        }
    }

    /// Undoes a move. What the other person had of the same ride stays with them.
    public func takeBack(_ sourceIDs: [ActivityID], from otherID: PersonID) throws {
        try logbook.household.store.write { tables in
            let theirs = tables.of(otherID)
            let sources = try theirs.keptSources(sourceIDs)
            try ActivityFiling(into: theirs).hand(sources, to: ActivityFiling(into: tables.of(logbook.person.id)))
        }
    }

    /// Takes a source out of its merge, to be an activity of its own. Returns the id of the one that it has left.
    @discardableResult
    public func separate(_ sourceID: ActivityID, from id: ActivityID) throws -> ActivityID {
        try logbook.write { tables in
            let merged = try tables.activities.links(of: tables.requiredEntry(id).id).map(\.source)
            let others = merged.filter { $0 != sourceID }
            guard merged.contains(sourceID), let staying = others.first else { throw NotFound.source }

            let filing = try ActivityFiling(into: tables)
            let leaving = try tables.keptSources([sourceID])
            try filing.leaveWords(of: leaving)
            try filing.change(leaving) { $0.keptApartFrom += others }
            return staying
        }
    }

    /// Undoes `separate`.
    public func mergeAgain(_ sourceID: ActivityID) throws {
        try logbook.write { tables in
            try ActivityFiling(into: tables).change(tables.keptSources([sourceID])) { $0.keptApartFrom = [] }
        }
    }

    /// Its FTP, its load and its records are then those of the other sport. Returns the one that it had.
    @discardableResult
    public func correctSport(of id: ActivityID, to sport: Sport) throws -> Sport {
        try logbook.write { tables in
            let entry = try tables.requiredEntry(id)
            let filing = try ActivityFiling(into: tables)
            try filing.change(filing.detachSources(of: entry.id).filter { $0.kind != .heartRate }) { source in
                source.correctedSport = source.header.sport == sport ? nil : sport
            }
            return entry.header.sport
        }
    }

    @discardableResult
    public func correctDate(_ command: CorrectDate) throws -> Shift {
        try logbook.write { tables in
            let header = try tables.requiredEntry(command.id).header
            // The form shows no seconds, so those stay.
            let localTime = command.day.number * 86_400 + command.minuteOfDay * 60 + header.start % 60
            let offset = header.isOffsetKnown ? header.utcOffset : command.clock.localTime(at: localTime).utcOffset

            let sources = try ActivityFiling(into: tables).detachSources(of: header.id)
            let shift = Shift(seconds: localTime - offset - header.start, sources: sources.map(\.id))
            guard header.start + shift.seconds <= command.clock.unixTime + Self.mostSecondsAhead else {
                throw Problem("\(command.day.text) has not come yet. Give today or an earlier day.")
            }
            try apply(shift, clock: command.clock, tables)
            return shift
        }
    }

    public func undo(_ shift: Shift, clock: WallClock) throws {
        let back = Shift(seconds: -shift.seconds, sources: shift.sources)
        try logbook.write { try apply(back, clock: clock, $0) }
    }

    private func apply(_ shift: Shift, clock: WallClock, _ tables: PersonalTables) throws {
        let sources = try tables.keptSources(shift.sources)
        let goesTooFarBack = sources.contains { source in
            source.header.start + shift.seconds
                < min(Self.earliestStart, source.header.start - source.correctionSeconds)
        }
        guard !goesTooFarBack else { throw Problem("That is before 1990. Check the year.") }

        try ActivityFiling(into: tables).change(sources) { source in
            source.correctClock(bySeconds: shift.seconds)
            if !source.header.isOffsetKnown {
                source.header.utcOffset = clock.localTime(at: source.header.start).utcOffset
            }
        }
    }
}

extension PersonalTables {
    /// Throws if the person has none of them.
    fileprivate func keptSources(_ ids: [ActivityID]) throws -> [ActivitySource] {
        let found = try Set(ids).compactMap(sources.source).filter { $0.state == .kept }
        guard !found.isEmpty else { throw NotFound.source }
        return found
    }
}
