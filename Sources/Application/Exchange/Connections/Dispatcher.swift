import Activities
import Foundation
import Logbook
import OnlineServices
import People
import Quantities
import Seams
import Synchronization

/// Sends everyone's finished rides on, and fetches their plans, outdoor rides and Concept2 results, in the background.
public final class Dispatcher: Sendable {
    private struct Fetch {
        let unixTime: Int
        let failure: String?
    }

    private static let secondsBetweenFetches = 3600
    private static let longestSleepSeconds = 600

    public let concept2: Concept2Sync

    private let household: Household
    private let services: OutsideServices
    private let archiver: any Archiver
    private let wakeUp = DispatchSemaphore(value: 0)
    private let isStopped = Atomic(false)
    /// One round at a time, so that no ride is sent twice.
    private let turn = NSLock()
    private let lastFetches = Mutex<[PersonID: Fetch]>([:])

    public init(household: Household, services: OutsideServices, archiver: any Archiver) {
        self.household = household
        self.services = services
        self.archiver = archiver
        concept2 = Concept2Sync(services: services)
    }

    public func start() {
        Thread.detachNewThread { [self] in
            while !isStopped.load(ordering: .relaxed) {
                let seconds = runRound(fetchingPlans: true)
                _ = wakeUp.wait(timeout: .now() + .seconds(seconds))
            }
        }
    }

    /// There may be something new to send.
    public func wake() {
        wakeUp.signal()
    }

    /// A round that is under way is finished.
    public func stop() {
        isStopped.store(true, ordering: .relaxed)
        wake()
    }

    /// Tries whatever is due, and returns the seconds until something will be.
    /// One person's trouble stops nobody else's.
    @discardableResult
    public func runRound(fetchingPlans: Bool) -> Int {
        turn.withLock {
            var nextRound = household.clock.unixTime + Self.longestSleepSeconds
            for person in logging("The people could not be read", household.people) ?? [] {
                let logbook = household.logbook(of: person)
                let sender = RideSender(logbook: logbook, services: services)
                let heldUntil = logging("Rides could not be sent", sender.sendWhatIsDue) ?? [:]
                nextRound = min(nextRound, heldUntil.values.min() ?? nextRound)
                if fetchingPlans, heldUntil[.intervals] == nil, isFetchDue(for: person) {
                    fetchFromIntervals(for: logbook)
                }
                if fetchingPlans {
                    concept2.runIfDue(for: logbook)
                }
            }
            return max(1, nextRound - household.clock.unixTime)
        }
    }

    /// Puts the next four weeks on the calendar and new outdoor rides in the history, and returns how many rides are
    /// planned. Nil if it failed, and `fetchFailure` then says why.
    @discardableResult
    public func fetchFromIntervals(for logbook: Logbook) -> Int? {
        do {
            guard let key = try Connections(logbook).intervalsKey() else { return 0 }
            let account = IntervalsICU(key: key.value, services: services)
            let today = household.clock.now.day
            let outcome = try PlanFetcher(logbook: logbook, account: account).fetch(today: today)
            let unread = outcome.unreadableDays.map { "The workout planned for \($0.text) could not be read." }
            let rides = OutdoorRideFetcher(logbook: logbook, account: account, archiver: archiver)
            try noteFetch(for: logbook.person, failure: (unread + rides.fetch(today: today)).first)
            return outcome.rideCount
        } catch {
            if !(error is IntervalsICU.Refusal) {
                household.log.error("Nothing could be fetched from intervals.icu: \(kindOf: error)")
            }
            noteFetch(for: logbook.person, failure: error.sentence)
            return nil
        }
    }

    /// What went wrong in the last fetch, if anything did.
    public func fetchFailure(for person: Person) -> String? {
        lastFetches.withLock { $0[person.id]?.failure }
    }

    private func isFetchDue(for person: Person) -> Bool {
        guard let last = lastFetches.withLock({ $0[person.id] }) else { return true }
        return household.clock.unixTime - last.unixTime > Self.secondsBetweenFetches
    }

    private func noteFetch(for person: Person, failure: String?) {
        let fetch = Fetch(unixTime: household.clock.unixTime, failure: failure)
        lastFetches.withLock { $0[person.id] = fetch }
    }

    /// Nobody is waiting for an answer here, so a failure goes to the log. The next round tries again.
    private func logging<Value>(_ what: Log.Line, _ body: () throws -> Value) -> Value? {
        do {
            return try body()
        } catch {
            household.log.error("\(what): \(kindOf: error)")
            return nil
        }
    }
}
