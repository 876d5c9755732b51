import Activities
import Foundation
import Logbook
import OnlineServices
import People
import Quantities
import Seams
import Synchronization

/// Brings each person's results in from Concept2's Logbook, if they have given a token.
public final class Concept2Sync: Sendable {
    private struct Attempt {
        let unixTime: Int
        let failure: String?
        /// When the last one that brought everything began, with which token. Nil asks for all results again.
        var lastWhole: (unixTime: Int, token: String)?
    }

    private static let secondsBetweenSyncs = 3600
    /// The two clocks may differ.
    private static let daysOfMargin = 2

    private let services: OutsideServices
    private let lastAttempts = Mutex<[PersonID: Attempt]>([:])

    init(services: OutsideServices) {
        self.services = services
    }

    /// What went wrong the last time, if anything did.
    public func failure(for person: Person) -> String? {
        lastAttempts.withLock { $0[person.id]?.failure }
    }

    /// Nil if it failed, or if there is no token.
    @discardableResult
    public func run(for logbook: Logbook) -> ImportRun? {
        let now = logbook.household.clock.unixTime
        var lastWhole = lastAttempts.withLock { $0[logbook.person.id]?.lastWhole }
        var failure: String?
        defer {
            lastAttempts.withLock {
                $0[logbook.person.id] = Attempt(unixTime: now, failure: failure, lastWhole: lastWhole)
            }
        }

        do {
            guard let key = try Connections(logbook).concept2Key() else { return nil }
            let since = lastWhole.flatMap { $0.token == key.token ? Day(unixTime: $0.unixTime, utcOffset: 0) : nil }
            let run = try fetch(with: key, changedSince: since?.advanced(by: -Self.daysOfMargin), into: logbook)
            failure = run.report.failures.first
            lastWhole = failure == nil ? (now, key.token) : lastWhole
            return run
        } catch {
            if !(error is Problem) {
                logbook.household.log.error("Concept2 results could not be fetched: \(kindOf: error)")
            }
            failure = error.sentence
            return nil
        }
    }

    func runIfDue(for logbook: Logbook) {
        let last = lastAttempts.withLock { $0[logbook.person.id]?.unixTime }
        guard last.map({ abs(logbook.household.clock.unixTime - $0) >= Self.secondsBetweenSyncs }) ?? true else {
            return
        }
        run(for: logbook)
    }

    private func fetch(with key: Concept2Key, changedSince day: Day?, into logbook: Logbook) throws -> ImportRun {
        let written = try Concept2Logbook(token: key.token, services: services).results(changedSince: day)

        var command = ImportFiles([])
        command.name = "Concept2 Logbook"
        command.results = written.compactMap(Concept2Result.init)
        command.clock = key.timeZone.map(logbook.household.clock.inZone)
        var run = logbook.importFiles(command)
        let countLeftOut = written.count - command.results.count
        if countLeftOut > 0 {
            let warning = "\(Figure.count(countLeftOut, "result")) had no date, time or distance."
            run.report.warn([warning], about: "Concept2 Logbook")
        }
        return run
    }
}

extension Concept2Result {
    /// Nil for one that lacks what every result has.
    fileprivate init?(_ written: Concept2Logbook.Result) {
        guard let end = written.date.flatMap({ LocalTime(written: $0) })?.unixTime, let type = written.type,
            let tenths = written.time, let metres = written.distance
        else { return nil }
        self.init(localEnd: end, machine: type, workSeconds: tenths / 10, workMetres: metres)

        let offsetByDates = written.utcDate.flatMap { LocalTime(written: $0) }.map { end - $0.unixTime }
        let zone = written.timeZone.flatMap { TimeZone(identifier: $0) }
        let offset = offsetByDates ?? zone?.secondsFromGMT(for: Date(timeIntervalSince1970: Double(end)))
        utcOffset = offset.flatMap { LocalTime.realOffsets.contains($0) ? $0 : nil }
        id = written.id.map(String.init)
        notes = written.comments ?? ""
        restSeconds = written.restTime.map { $0 / 10 }
        restMetres = written.restDistance
        strokeRate = written.strokeRate
        kilocalories = written.kilocalories
        meanHeartRate = written.meanHeartRate
        dragFactor = written.dragFactor
    }
}
