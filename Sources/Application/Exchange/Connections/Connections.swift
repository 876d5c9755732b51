import Activities
import Foundation
@_spi(Storage) import Logbook
import People
import Quantities
import TextFormats
import TrainingStore

struct Concept2Key {
    let token: String
    let timeZone: TimeZone?
}

/// Where a person's rides are sent, and fetched from. All of it is off until they switch it on.
public struct Connections: Sendable {
    public struct Status: Sendable {
        public let exportFolder: String?
        public let hasIntervalsKey: Bool
        public let hasShortcutToken: Bool
        public let hasConcept2Token: Bool
    }

    /// A ride that has not arrived.
    public struct Waiting: Sendable {
        public let entry: ActivityEntry
        public let delivery: Delivery
    }

    private static let longestKey = 200
    private static let longestToken = 2000

    private let logbook: Logbook
    private let secrets: Secrets

    public init(_ logbook: Logbook) throws {
        self.logbook = logbook
        secrets = try logbook.household.secrets()
    }

    private var person: Person { logbook.person }
    private var now: Int { logbook.household.clock.unixTime }

    // MARK: Reading

    public func status() throws -> Status {
        try Status(
            exportFolder: person.settings.exportFolder?.path,
            hasIntervalsKey: intervalsKey() != nil,
            hasShortcutToken: secrets.key(.shortcut, of: person.uid) != nil,
            hasConcept2Token: concept2Key() != nil
        )
    }

    /// The queue is the history itself: every live ride since a target was switched on that is not marked as
    /// delivered. For each target, oldest first.
    public func waiting() throws -> [Waiting] {
        let folderSince = person.settings.exportFolder?.since
        let intervalsSince = try intervalsKey()?.since
        return try logbook.read { tables in
            try waiting(for: .folder, since: folderSince, tables)
                + waiting(for: .intervals, since: intervalsSince, tables)
        }
    }

    func intervalsKey() throws -> Secrets.Key? {
        try secrets.key(.intervals, of: person.uid)
    }

    func concept2Key() throws -> Concept2Key? {
        guard let token = try secrets.key(.concept2, of: person.uid)?.value else { return nil }
        let zoneName = try secrets.key(.concept2Zone, of: person.uid)?.value
        return Concept2Key(token: token, timeZone: zoneName.flatMap { TimeZone(identifier: $0) })
    }

    private func waiting(for target: Delivery.Target, since: Int?, _ tables: PersonalTables) throws -> [Waiting] {
        guard let since else { return [] }
        let tried = try tables.deliveries.all(to: target)
        let earliestStart = max(0, since) - Recording.mostSeconds
        let rides = try tables.activities.entries(starting: earliestStart ... .max).reversed()
        return rides.compactMap { entry in
            let item = Delivery.ItemID(activity: entry.id)
            let delivery = tried[item] ?? Delivery(item: item, target: target)
            guard entry.isToBeDelivered(since: since), !delivery.isDone else { return nil }
            return Waiting(entry: entry, delivery: delivery)
        }
    }

    // MARK: Changing

    /// Nil switches it off. Another folder takes over whatever was waiting for the last one.
    public func setExportFolder(_ typed: String?) throws {
        let path = try typed.map(writableFolder)
        try logbook.write { tables in
            try tables.settings.update { settings in
                let since = settings.exportFolder?.since ?? now
                settings.exportFolder = path.map { ExportFolder(path: $0, since: since) }
            }
            try tables.deliveries.makeAllDue()
        }
    }

    /// Nil switches intervals.icu off, and forgets the key.
    public func setIntervalsKey(_ typed: String?) throws {
        guard let typed else { return try secrets.removeKey(.intervals, of: person.uid) }
        let key = String(typed.singleLine.prefix(Self.longestKey))
        try secrets.setKey(.intervals, to: key, of: person.uid, now: now)
    }

    /// Nil switches the Logbook off, and forgets the token. `zoneName` serves for results that name no time zone.
    public func setConcept2Token(_ typed: String?, zoneName: String? = nil) throws {
        try secrets.removeKey(.concept2Zone, of: person.uid)
        guard let typed else { return try secrets.removeKey(.concept2, of: person.uid) }

        let token = typed.trimmingCharacters(in: .whitespacesAndNewlines).trimmingPrefix("Bearer ")
        guard token.count <= Self.longestToken, token.allSatisfy({ $0.isASCII && !$0.isWhitespace }),
            String(token).singleLine == token
        else {
            throw Problem("That is no token. Copy it from the Logbook again.")
        }
        try secrets.setKey(.concept2, to: String(token), of: person.uid, now: now)
        try zoneName.map { try secrets.setKey(.concept2Zone, to: $0, of: person.uid, now: now) }
    }

    /// In place of any earlier one. One that is given over HTTPS is good only there.
    public func makeShortcutToken(isSecure: Bool) throws -> String {
        let token = AccessToken.random(isSecure: isSecure)
        try secrets.setKey(.shortcut, to: token, of: person.uid, now: now)
        return token
    }

    public func revokeShortcutToken() throws {
        try secrets.removeKey(.shortcut, of: person.uid)
    }

    /// Ends every wait, also that of a file that was refused.
    public func makeAllDue() throws {
        try logbook.write { try $0.deliveries.makeAllDue() }
    }
}
