import Activities
import People
import Planning
import Quantities
import TrainingStore

/// A person's imports, each of which can be undone as a whole.
public struct PastImports: Sendable {
    /// One import, and how much it added.
    public struct Entry: Sendable {
        public let id: ImportID
        /// Of the first file or folder.
        public let name: String
        public let unixTime: Int
        public let isUndone: Bool
        public let activityCount: Int
        /// Workouts, routes, height files, sets and weights.
        public let otherCount: Int
    }

    let logbook: Logbook

    /// Newest first.
    public func latest(_ count: Int) throws -> [Entry] {
        try logbook.read { tables in
            try tables.imports.all().prefix(count).map { try Self.entry(for: $0, in: tables) }
        }
    }

    /// The newest that still stands.
    public func lastNotUndone() throws -> ImportID? {
        try logbook.read { try $0.imports.all().first { !$0.isUndone }?.id }
    }

    /// Takes back all that the import added and the person still has, or puts it there again.
    @discardableResult
    public func setUndone(_ isUndone: Bool, _ id: ImportID) throws -> Entry {
        try logbook.write { tables in
            guard var past = try tables.imports.all().first(where: { $0.id == id }) else { throw NotFound.pastImport }
            guard past.isUndone != isUndone else { return try Self.entry(for: past, in: tables) }

            past.isUndone = isUndone
            try tables.imports.save(past)
            for item in try tables.imports.items(of: id) {
                try Self.setHidden(isUndone, item, in: tables)
            }

            let sources = try tables.sources.sources(ofImport: id).filter {
                $0.state == (isUndone ? .kept : .withdrawn)
            }
            let filing = try ActivityFiling(into: tables)
            try filing.leaveWords(of: sources)
            try filing.change(sources) { $0.state = isUndone ? .withdrawn : .kept }
            return try Self.entry(for: past, in: tables)
        }
    }

    private static func entry(for past: PastImport, in tables: PersonalTables) throws -> Entry {
        try Entry(
            id: past.id,
            name: past.name,
            unixTime: past.unixTime,
            isUndone: past.isUndone,
            activityCount: tables.sources.sources(ofImport: past.id).count {
                $0.kind != .heartRate && $0.state != .deleted
            },
            otherCount: tables.imports.items(of: past.id).count { item in
                guard case .ground = item else { return true }
                return false
            }
        )
    }

    /// A value that the person has changed since is theirs, and stays.
    private static func setHidden(_ isHidden: Bool, _ item: ImportedItem, in tables: PersonalTables) throws {
        switch item {
        case .workout(let id):
            try tables.workouts.setDeleted(isHidden, id)
        case .course(let id):
            try PlaceFiling(into: tables).setHidden(isHidden, course: id)
        case .heightFile(let square):
            try tables.heightFiles.setDeleted(isHidden, square)
        case .ground(let id):
            try PlaceFiling(into: tables).setHidden(isHidden, groundUnder: id)
        case .set(let id):
            try tables.sets.setDeleted(isHidden, id)
        case .weight(let kilograms, let day) where isHidden:
            try tables.measurements.remove(.weight, kilograms, on: day)
        case .weight(let kilograms, let day):
            try tables.measurements.add(.weight, kilograms, on: day)
        case .strengthHeartRate(let bpm, let day):
            try tables.strengthDays.setMeanHeartRate(isHidden ? nil : bpm, on: day)
        }
    }
}
