import Activities
import Foundation
import Logbook
import OnlineServices
import Planning
import Quantities
import Synchronization
import TrainingStore
import Workouts

/// Takes each finished ride to the export folder and to intervals.icu, and brings back the planned workouts.
///
/// The queue is the history itself: every live ride since the rider switched a target on, that is not marked as delivered.
public final class Dispatcher: Sendable {
    private static let secondsBetweenFetches = 6 * 3600
    private static let series = "intervals.icu"

    private let store: Store
    private let secrets: Secrets
    private let wakeUp = DispatchSemaphore(value: 0)
    private let turn = NSLock()
    private let fetches = Mutex<[Int: (time: Int, failure: String?)]>([:])

    public init(store: Store, secrets: Secrets) {
        self.store = store
        self.secrets = secrets
    }

    public func start() {
        Thread.detachNewThread { [self] in
            while true { _ = wakeUp.wait(timeout: .now() + .seconds(deliver(fetchingPlans: true))) }
        }
    }

    @Sendable public func wake() { wakeUp.signal() }

    /// The rides that have not arrived, oldest first, each with its last failure.
    public func waiting(for person: Person) throws -> [(entry: ActivityEntry, delivery: Delivery)] {
        let starts: [(Delivery.Target, Int?)] = try [
            (.folder, person.settings.exportFolder == nil ? nil : person.settings.exportFolderSince),
            (.intervals, secrets.key(.intervals, of: person.id)?.since),
        ]
        return try starts.flatMap { target, since -> [(ActivityEntry, Delivery)] in
            guard let since else { return [] }
            let known = try store.deliveries(to: target, for: person.id)
            return try store.activities(for: person.id, starting: since - Recording.mostSeconds ... .max).reversed()
                .filter { $0.header.origin == .live && $0.header.start + $0.elapsedSeconds >= since }
                .map { ($0, known[$0.header.id] ?? Delivery(item: $0.header.id, target: target)) }.filter {
                    !$0.1.isDone
                }
        }
    }

    public func planFailure(for person: Person) -> String? { fetches.withLock { $0[person.id]?.failure } }

    /// Tries whatever is due, and returns the seconds until something will be.
    @discardableResult
    public func deliver(fetchingPlans: Bool) -> Int {
        turn.withLock {
            var next = LocalTime.now.unixTime + 600
            for person in (try? store.people()) ?? [] {
                let held = (try? deliver(for: person)) ?? [:]
                next = min(next, held.values.min() ?? next)
                let isDue =
                    LocalTime.now.unixTime - fetches.withLock { $0[person.id]?.time ?? 0 } > Self.secondsBetweenFetches
                if fetchingPlans, isDue, held[.intervals] == nil { _ = try? fetchPlan(for: person) }
            }
            return max(1, next - LocalTime.now.unixTime)
        }
    }

    /// Lays the next four weeks on the calendar, and returns how many rides they hold.
    public func fetchPlan(for person: Person) throws -> Int {
        guard let key = try secrets.key(.intervals, of: person.id)?.value else { return 0 }
        let (logbook, now) = (Logbook(store: store, person: person), LocalTime.now)
        let days = now.day...now.day.advanced(by: 27)
        let fetched = Result { try IntervalsICU(key: key).plannedRides(in: days) }
        var failures = if case .failure(let error) = fetched { ["\(error)"] } else { [String]() }
        defer { fetches.withLock { [failure = failures.first] in $0[person.id] = (now.unixTime, failure) } }
        let events = try fetched.get()
        try store.transaction {
            let before = try logbook.allPlannedRides().filter { $0.series == Self.series }
            for event in events {
                guard let read = try? WorkoutFile.read(event.zwo, fileName: event.name + ".zwo") else {
                    failures.append("The workout planned for \(event.day.text) could not be read.")
                    continue
                }
                let known = before.first { $0.id == Self.id(of: event) }
                try store.save(
                    PlannedRide(
                        id: Self.id(of: event), day: known?.day ?? event.day, workoutID: logbook.add(read.workout).id,
                        series: Self.series, isTicked: known?.isTicked ?? false), for: person.id)
            }
            let withdrawn = before.filter { ride in
                days ~= Day(iso: ride.id.suffix(10)) ?? ride.day && !events.contains { Self.id(of: $0) == ride.id }
            }
            try store.removePlannedRides(withdrawn.map(\.id), for: person.id)
        }
        return events.count
    }

    /// It holds the service's day, so that a move by the rider stands until the service moves the ride itself.
    private static func id(of event: IntervalsICU.Event) -> String { "icu-\(event.id)-\(event.day.iso)" }

    /// Returns, for each target that is in trouble, when to try it again. Until then nothing else is sent to it.
    private func deliver(for person: Person) throws -> [Delivery.Target: Int] {
        var held: [Delivery.Target: Int] = [:]
        for (entry, var delivery) in try waiting(for: person)
        where held[delivery.target] == nil && delivery.nextTry != .max {
            if delivery.nextTry <= LocalTime.now.unixTime {
                do {
                    try send(entry, &delivery, for: person)
                    (delivery.isDone, delivery.failure) = (true, nil)
                } catch {
                    let refusal = error as? IntervalsICU.Refusal
                    let wait = refusal?.retryAfter ?? min(3600, 15 << min(delivery.attempts, 8))
                    (delivery.attempts, delivery.failure) = (delivery.attempts + 1, "\(error)")
                    // A file that was refused waits for the rider.
                    delivery.nextTry = refusal?.isAboutFile == true ? .max : LocalTime.now.unixTime + wait + 1
                }
                try store.save(delivery, for: person.id)
            }
            if !delivery.isDone, delivery.nextTry != .max { held[delivery.target] = delivery.nextTry }
        }
        return held
    }

    private func send(_ entry: ActivityEntry, _ delivery: inout Delivery, for person: Person) throws {
        let file = try Logbook(store: store, person: person).export(entry, ending: "fit")
        if delivery.target == .folder, let folder = person.settings.exportFolder {
            return try file.write(to: folder + "/" + file.name)
        }
        guard delivery.target == .intervals, let key = try secrets.key(.intervals, of: person.id)?.value else {
            throw Problem("It was switched off.")
        }
        delivery.file = delivery.file ?? file.bytes
        try store.save(delivery, for: person.id)
        // The service takes about ten requests a second.
        defer { Thread.sleep(forTimeInterval: 0.2) }
        try IntervalsICU(key: key).upload(
            fit: delivery.file ?? [], name: entry.header.title, notes: entry.header.notes, id: entry.header.id)
    }
}
