import Activities
import Foundation
import Quantities
import Riding
import Sensors
import Synchronization
import TrainingStore

/// How the hub's clock runs. Only simulated and replayed rides may go faster than real time.
public enum Pace: Equatable, Sendable {
    case times(Double)
    case flatOut
    /// Only `Hub.pass(seconds:)` moves it.
    case byHand

    public static let real = Pace.times(1)
}

/// Runs devices, clock and ride together. Every event takes its time stamp and its turn under one lock, and nothing
/// done under that lock waits for a disk, a radio or a screen.
public final class Hub: Sendable {
    struct State {
        var core: HubCore
        var lastAwake = ContinuousClock.now
        var observers: [@Sendable (HubSnapshot) -> Void] = []
        var isStopped = false
    }

    /// No timer is this late unless the computer slept or the process was stopped.
    private static let stall = Duration.seconds(5)

    let store: Store
    let keeper: RideKeeper
    let state: Mutex<State>
    public let isAlwaysSimulated: Bool
    private let journal: RideJournal
    private let radio: (any Transport)?
    private let pace: Pace
    private let started = ContinuousClock.now
    /// Bluetooth through a browser's tab.
    public let browser = BrowserBridge()

    public init(
        store: Store, journal: RideJournal, person: Person, radio: (any Transport)?, pace: Pace = .real,
        isAlwaysSimulated: Bool = false
    ) {
        self.store = store
        self.journal = journal
        self.radio = radio
        self.pace = pace
        self.isAlwaysSimulated = isAlwaysSimulated
        keeper = RideKeeper(store: store, journal: journal)
        state = Mutex(State(core: HubCore(person: person, isAlwaysSimulated: isAlwaysSimulated)))
    }

    public var snapshot: HubSnapshot { state.withLock { snapshot(of: $0.core) } }

    /// With its samples so far.
    public var ride: Ride? { state.withLock { $0.core.engine.ride } }

    /// The ride under way, as it would be saved now.
    public var activitySoFar: Activity? {
        state.withLock { state in
            guard let ride = state.core.engine.ride, ride.recording.count > 0, let ticket = state.core.session?.ticket
            else { return nil }
            return SavedRide(ticket: ticket, plan: ride.plan, progress: ride.progress, recording: ride.recording)
                .activity
        }
    }

    public var isRacing: Bool { pace == .flatOut }

    /// Finished rides that could not be written, so that the rider can still take them away.
    public var unsavedActivities: [Activity] { keeper.unsaved.map(\.activity) }

    /// Called with the hub's lock held, after every event: it must be quick, and must not call the hub.
    public func observe(_ observer: @escaping @Sendable (HubSnapshot) -> Void) {
        state.withLock {
            $0.observers.append(observer)
            observer(snapshot(of: $0.core))
        }
    }

    /// Files what an earlier run left finished, and returns the ride that it left open, if any.
    public func recover() throws -> SavedRide? {
        var open: SavedRide?
        for (ride, isFinished) in try journal.unfiledRides() {
            if try isFinished || ride.ticket.origin == .replay || store.hasActivity(ride.ticket.id) {
                keeper.file(ride)
            } else {
                open.map(keeper.file)
                open = ride
            }
        }
        keeper.waitUntilWritten()
        return open
    }

    public func start() {
        for transport in [radio, browser].compactMap(\.self) {
            transport.start { [self] event in withCore { $0.receive(event, at: $1) } }
        }
        guard pace != .byHand else { return }
        let thread = Thread { [self] in while keepTime() {} }
        thread.qualityOfService = .userInteractive
        thread.start()
    }

    public func pass(seconds: Double) { withCore { $0.advance(to: $1.adding(seconds: seconds)) } }

    /// Pauses any ride, lets go of the resistance and then of the devices, and waits for the disk.
    public func stop() {
        withCore { core, now in core.run(.command(.pause), at: now) }
        wait(atMost: 3) { $0.engine.isLoadApplied }
        withCore { core, _ in
            core.roster.isResting = true
            core.tendDevices()
        }
        wait(atMost: 0.25) { $0.engine.links.isEmpty }
        state.withLock { $0.isStopped = true }
        keeper.waitUntilWritten()
    }

    /// Brings the clock up to date, runs `body`, and then does what the core asked for.
    @discardableResult
    func withCore<Value: Sendable>(_ body: (inout HubCore, Instant) throws -> Value) rethrows -> Value {
        try state.withLock { state in
            let now = catchUp(&state)
            defer {
                for output in state.core.outbox { carryOut(output) }
                state.core.outbox.removeAll(keepingCapacity: true)
                let snapshot = snapshot(of: state.core)
                for observer in state.observers { observer(snapshot) }
            }
            return try body(&state.core, now)
        }
    }

    private func snapshot(of core: HubCore) -> HubSnapshot {
        let problem = keeper.problem
        return core.snapshot(storageProblem: problem, hasUnsavedRide: problem != nil && !keeper.unsaved.isEmpty)
    }

    /// `ContinuousClock` runs on while the computer sleeps, which is how a sleep shows.
    private func catchUp(_ state: inout State) -> Instant {
        guard case .times(let speed) = pace else { return state.core.engine.now }
        let real = ContinuousClock.now
        let now = Instant(milliseconds: Int(rounding: (real - started) / .milliseconds(1) * speed))
        if real - state.lastAwake > Self.stall, !state.core.isReplaying { state.core.run(.stalled(until: now)) }
        state.core.advance(to: now)
        state.lastAwake = .now
        return now
    }

    private func keepTime() -> Bool {
        let (secondsToNextTick, second) = withCore { core, now -> (Double, Int) in
            let isRacing = pace == .flatOut && (core.engine.ride?.phase == .riding || core.isReplaying)
            if pace == .flatOut { core.advance(to: isRacing ? now.adding(seconds: 30) : core.engine.nextTick) }
            return (
                isRacing ? 0 : core.engine.nextTick.seconds(since: now), now.milliseconds / RideEngine.tickMilliseconds
            )
        }
        if second.isMultiple(of: 8), keeper.problem != nil { keeper.retry() }
        let speed = if case .times(let speed) = pace { speed } else { 25.0 }
        Thread.sleep(forTimeInterval: (secondsToNextTick / speed).clamped(to: 0...0.25) + 0.001)
        return !state.withLock { $0.isStopped }
    }

    private func carryOut(_ output: HubCore.Output) {
        switch output {
        case .radio(let request): (request.device.map(BrowserBridge.owns) == true ? browser : radio)?.send(request)
        case .journal(let update): keeper.keep(update)
        case .file(let ride): keeper.file(ride)
        case .discard(let id): keeper.discard(id)
        }
    }

    private func wait(atMost seconds: Double, until isDone: (HubCore) -> Bool) {
        let deadline = ContinuousClock.now + .seconds(seconds)
        while pace == .real, ContinuousClock.now < deadline, !state.withLock({ isDone($0.core) }) {
            Thread.sleep(forTimeInterval: 0.02)
        }
    }
}
