import Activities
import Foundation
import Quantities
import Riding
import Routes
import TrainingStore
import Workouts

/// A ride to set up.
public struct RideOrder: Sendable {
    public var person: Person
    public var workout: Workout?
    public var workoutID: String?
    public var course: (id: String, course: Course)?
    /// In place of the person's own.
    public var ftp: Watts?
    /// Of the screen that orders it, because an always-on box often has no time zone set.
    public var utcOffset = LocalTime.now.utcOffset
    public var isSimulated = false
    public var replay: Capture?
    public var endsWithWorkout = false
    public var endsAfterSeconds: Int?

    public init(person: Person, workout: Workout? = nil, workoutID: String? = nil) {
        self.person = person
        self.workout = workout
        self.workoutID = workoutID
    }

    var knownFTP: Watts? { ftp ?? (replay?.plan?.isFTPAssumed == true ? nil : replay?.plan?.ftp ?? person.ftp) }

    /// A capture brings its own plan, which holds unless the order says otherwise.
    var plan: RidePlan {
        var plan = replay?.plan ?? RidePlan(workout: nil, ftp: Person.assumedFTP, kit: person.kit)
        plan.workout = workout ?? plan.workout
        (plan.ftp, plan.course) = (knownFTP ?? plan.ftp, course?.course ?? plan.course)
        plan.isFTPAssumed = knownFTP == nil ? true : nil
        if replay?.plan == nil { plan.endsWithWorkout = endsWithWorkout }
        plan.endsAfterSeconds = endsAfterSeconds ?? plan.endsAfterSeconds
        return plan
    }
}

extension Hub {
    /// Takes the place of a ride that has not begun. One that has begun must be finished first.
    public func open(_ order: RideOrder) throws {
        let devices = try store.devices(for: order.person.id)
        let milliseconds = Int(rounding: Date().timeIntervalSince1970 * 1000)
        var ticket = RideTicket(
            id: randomID(), personID: order.person.id,
            origin: order.replay != nil ? .replay : order.isSimulated || isAlwaysSimulated ? .simulated : .live,
            workoutID: order.workoutID, openedAt: milliseconds, utcOffset: order.utcOffset, ftp: order.knownFTP,
            weightKilograms: order.person.weightKilograms)
        ticket.courseID = order.course?.id
        try withCore { core, _ in
            guard core.engine.ride?.recording.count ?? 0 == 0 else {
                throw Problem("A ride is under way. Finish it before starting another.")
            }
            core.discard()
            core.attend(order.person, devices: devices)
            core.open(order.plan, ticket: ticket, replaying: order.replay)
        }
    }

    /// Brings an interrupted ride back, paused at the same place.
    public func restore(_ saved: SavedRide) throws {
        guard let person = try store.people().first(where: { $0.id == saved.ticket.personID }) else {
            throw Problem("The interrupted ride belongs to someone who is not in \(store.folder.url.path).")
        }
        let devices = try store.devices(for: person.id)
        let clock = Int(rounding: Date().timeIntervalSince1970 * 1000) - saved.ticket.openedAt
        withCore { core, _ in
            core.attend(person, devices: devices)
            core.restore(saved, clock: clock)
        }
    }

    /// Puts an interrupted ride into the history as it is.
    public func file(_ saved: SavedRide) {
        keeper.file(saved)
        keeper.waitUntilWritten()
    }

    /// After `finish` the ride is in the history when this returns, unless the snapshot has a storage problem.
    public func send(_ command: RideCommand) throws {
        try withCore { core, now in
            guard core.engine.ride != nil else { throw Problem("There is no ride. Choose a workout first.") }
            core.wake()
            core.run(.command(command), at: now)
        }
        if command == .finish { keeper.waitUntilWritten() }
    }

    /// Called each time that a ride has reached the history.
    public func whenFiled(_ act: @escaping @Sendable () -> Void) { keeper.onFiled.withLock { $0 = act } }

    public func waitUntilWritten() { keeper.waitUntilWritten() }

    public func discardRide() {
        withCore { core, _ in core.discard() }
        keeper.waitUntilWritten()
    }
}
