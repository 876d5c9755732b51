import Foundation
@_spi(Storage) import Logbook
import People
import Quantities
import Riding
import Sensors
import Synchronization

/// Runs devices, clock and rides together. Every event takes its time stamp and its turn under one lock, and nothing
/// done under that lock waits for a disk, a radio or a screen.
public final class Hub: Sendable {
    struct State {
        var core: HubCore
        var lastAwake = ContinuousClock.now
        var observers: [@Sendable (HubNews) -> Void] = []
        var isStopped = false
    }

    /// No timer is this late unless the computer slept or the process was stopped.
    private static let stall = Duration.seconds(5)
    private static let secondsToReleaseLoad = 3.0
    private static let secondsToDisconnect = 0.25

    /// Bluetooth through a browser's tab.
    public let browser = BrowserBridge()
    /// Every ride is on the simulated bike.
    public let isAlwaysSimulated: Bool
    public let pace: Pace

    let household: Household
    let keeper: RideKeeper
    let state: Mutex<State>
    let rememberingQueue = DispatchQueue(label: "devices", qos: .utility)
    let network: (any NetworkTransport)?
    let broadcasters: [BroadcastChannel: any Broadcaster]
    private let radios: [any Transport]
    private let started = ContinuousClock.now

    /// It begins with that person's units and settings, and does nothing until `start`.
    public init(
        for logbook: Logbook,
        radios: [any Transport],
        network: (any NetworkTransport)? = nil,
        broadcasters: [BroadcastChannel: any Broadcaster] = [:],
        pace: Pace,
        isAlwaysSimulated: Bool
    ) throws {
        household = logbook.household
        self.radios = radios
        self.network = network
        self.broadcasters = broadcasters
        self.pace = pace
        self.isAlwaysSimulated = isAlwaysSimulated
        keeper = try RideKeeper(household: household)
        var core = HubCore(person: logbook.person, radioCount: radios.count, isAlwaysSimulated: isAlwaysSimulated)
        core.outlets = Self.rememberedOutlets(in: household, on: broadcasters.keys)
        state = Mutex(State(core: core))
    }

    public var snapshot: HubSnapshot { snapshot(of: .usual) }

    /// Those who have a ride, in the order in which they set it up.
    public var riders: [PersonID] { state.withLock { $0.core.sessions.map(\.person.id) } }

    /// Of every ride, in the same order.
    public var snapshots: [HubSnapshot] {
        let problem = keeper.problem
        return state.withLock { state in
            state.core.sessions.indices.map { state.core.snapshot(ofSessionAt: $0, storageProblem: problem) }
        }
    }

    /// Two people could ride at once.
    public var hasRoomForTwo: Bool { isAlwaysSimulated || state.withLock { $0.core.garage.hasRoomForTwo } }

    public var news: HubNews { state.withLock { HubNews(of: $0.core) } }

    public func snapshot(of selector: RideSelector) -> HubSnapshot {
        let problem = keeper.problem
        return state.withLock { $0.core.snapshot(of: selector, storageProblem: problem) }
    }

    /// Far quicker than a snapshot. It differs whenever that may.
    public func version(of selector: RideSelector) -> RideVersion {
        state.withLock { $0.core.version(of: selector) }
    }

    /// With its samples so far.
    public func ride(of selector: RideSelector = .usual) -> Ride? {
        state.withLock { state in state.core.index(of: selector).flatMap { state.core.sessions[$0].engine.ride } }
    }

    /// Called with the hub's lock held, after every event: it must be quick, and must not call the hub.
    public func observe(_ observer: @escaping @Sendable (HubNews) -> Void) {
        state.withLock { $0.observers.append(observer) }
    }

    /// Starts the transports and the clock.
    public func start() {
        listen(to: browser, as: .browser)
        for (index, radio) in radios.enumerated() {
            listen(to: radio, as: .radio(index))
        }
        if let network {
            listen(to: network, as: .network)
        }
        withCore { core, _ in core.outlets.isRunning = true }
        guard pace != .byHand else { return }
        let thread = Thread(block: Timekeeper(hub: self).run)
        thread.qualityOfService = .userInteractive
        thread.start()
    }

    /// Moves a clock whose pace is `byHand`.
    public func pass(seconds: Double) {
        withCore { core, now in core.advance(to: now.adding(seconds: seconds)) }
    }

    /// Pauses every ride, lets go of the resistance and then of the devices, and waits for the disk.
    public func stop() {
        withCore { core, now in
            for index in core.sessions.indices {
                core.sessions[index].run(.command(.pause), at: now)
            }
        }
        wait(atMostSeconds: Self.secondsToReleaseLoad) { core in
            core.pool.station.engine.isLoadApplied
                && core.sessions.allSatisfy { $0.isReplaying || $0.engine.isLoadApplied }
        }
        withCore { core, _ in
            core.outlets.isRunning = false
            core.rest()
        }
        for broadcaster in broadcasters.values {
            broadcaster.stop()
        }
        wait(atMostSeconds: Self.secondsToDisconnect) { $0.links.isEmpty }
        state.withLock { $0.isStopped = true }
        keeper.waitUntilFiled()
        rememberingQueue.sync {}
    }

    /// Brings the clock up to date, runs `body`, and then does what the core asked for.
    @discardableResult
    func withCore<Value: Sendable>(_ body: (inout HubCore, Instant) throws -> Value) rethrows -> Value {
        try state.withLock { state in
            // Before anything else, so that a ride which ends in this turn has the right date.
            state.core.follow(household.clock)
            let now = catchUp(&state)
            defer { finishTurn(&state) }
            return try body(&state.core, now)
        }
    }

    private func listen(to transport: any Transport, as id: TransportID) {
        transport.start { [weak self] event in
            self?.withCore { core, _ in core.receive(event, from: id) }
        }
    }

    private func finishTurn(_ state: inout State) {
        state.core.broadcast()
        state.core.collect()
        for output in state.core.outbox {
            carryOut(output)
        }
        state.core.outbox.removeAll(keepingCapacity: true)
        let news = HubNews(of: state.core)
        for observer in state.observers {
            observer(news)
        }
    }

    private func carryOut(_ output: HubCore.Output) {
        switch output {
        case .request(let request, .browser): browser.send(request)
        case .request(let request, .radio(let index)): radios[safe: index]?.send(request)
        case .request(let request, .network): network?.send(request)
        case .expect(let devices): network?.expect(devices)
        case .broadcast(let output): carryOut(output)
        case .journal(let update): keeper.keep(update)
        case .file(let ride): keeper.file(FinishedRide(ride))
        case .discard(let id): keeper.discard(id)
        case .remember(let kind, let device): remember(kind, of: device)
        }
    }

    /// `ContinuousClock` runs on while the computer sleeps, which is how a sleep shows.
    private func catchUp(_ state: inout State) -> Instant {
        guard case .times(let speed) = pace else { return state.core.now }
        let realNow = ContinuousClock.now
        let realMilliseconds = (realNow - started) / .milliseconds(1)
        let now = Instant(milliseconds: Int(rounding: realMilliseconds * speed))
        let hasSlept = realNow - state.lastAwake > Self.stall
        if hasSlept {
            state.core.noteStall(until: now)
        }
        state.core.advance(to: now)
        state.lastAwake = .now
        return now
    }

    /// Only real devices take time to answer.
    private func wait(atMostSeconds seconds: Double, until isDone: (HubCore) -> Bool) {
        guard pace == .real else { return }
        let deadline = ContinuousClock.now + .seconds(seconds)
        while .now < deadline, !state.withLock({ isDone($0.core) }) {
            Thread.sleep(forTimeInterval: 0.02)
        }
    }
}
