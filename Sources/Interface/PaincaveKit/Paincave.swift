import DataFiles
import Dispatch
import Exchange
import HTTPMessages
import LiveRide
import Logbook
import Quantities
import Riding
import Seams
import WebApp

/// A whole hub for an app to embed: the history, the ride and the pages.
///
/// ```swift
/// let paincave = try Paincave(.init(dataFolder: folder, transports: [AppleTransport()]))
/// try paincave.start()
/// let page = await paincave.response(to: Request("GET", "/history"))
/// ```
public final class Paincave: Sendable {
    // The command line is built on the same hub, and needs its parts.
    package let logbook: Logbook
    package let hub: Hub
    package let dispatcher: Dispatcher
    package let webApp: WebApp
    /// Those that an earlier run left open: one for each rider at most.
    package let interruptedRides: [SavedRide]

    private let lock: HubLock
    private let rescuedRides: RescuedRides

    /// Opens the data folder, brings it up to date, and files any ride that an earlier run left finished.
    /// An error's description is a sentence to show: the folder is in use, damaged, or from a newer version.
    public init(_ configuration: Configuration) throws {
        let hasNoWayToBike = configuration.transports.isEmpty && configuration.networkTransport == nil
        let isPretend = configuration.simulatesBike || hasNoWayToBike
        guard isPretend || configuration.pace.suitsRealBike else {
            throw Problem("A real bike is ridden in real time. Another pace needs the simulated bike.")
        }
        let log = configuration.log ?? .standardError(clock: configuration.clock)
        let folder = try DataFolder(at: configuration.dataFolder)
        lock = try HubLock(folder)
        Self.tidy(folder, log: log)

        let household = try Household(folder: folder, clock: configuration.clock, log: log)
        household.rereadOutdatedActivities()
        logbook = try household.logbook(named: configuration.personName, addingIfUnknown: true)
        hub = try Hub(
            for: logbook,
            radios: configuration.transports,
            network: configuration.networkTransport,
            broadcasters: configuration.broadcasters,
            pace: configuration.pace,
            isAlwaysSimulated: configuration.simulatesBike
        )
        dispatcher = Dispatcher(
            household: household, services: configuration.services, archiver: configuration.archiver)
        webApp = try WebApp(
            logbook: logbook,
            hub: hub,
            dispatcher: dispatcher,
            lock: lock,
            surroundings: WebApp.Surroundings(configuration)
        )
        rescuedRides = RescuedRides(of: household, in: configuration.rescueFolders)
        interruptedRides = try Self.recover(on: hub, rescued: rescuedRides)
        try hub.connectDevices(of: logbook)
    }

    /// Starts the transports, the clock and the uploads. A ride that was interrupted is back, paused. Call it once.
    public func start() throws {
        try interruptedRides.forEach(restore)
        run()
    }

    /// Answers as the hub's web server would. It holds no thread of Swift's concurrency while it works.
    public func response(to request: Request) async -> Response {
        await withCheckedContinuation { continuation in
            DispatchQueue.global(qos: .userInitiated).async { [webApp] in
                continuation.resume(returning: webApp.respond(to: request))
            }
        }
    }

    /// Opens the configuration's listener, on this computer alone or also to paired screens. Returns the port;
    /// 0 asks for any free one.
    @discardableResult
    public func listen(port: Int, onNetwork: Bool) throws -> Int {
        try webApp.listen(port: port, onNetwork: onNetwork)
    }

    /// Pauses any ride, lets go of the trainer and the devices, waits for the disk, ends every stream, and frees the
    /// folder for another hub. It may take a few seconds, and a stopped hub does not start again.
    public func stop() {
        hub.stop()
        do {
            _ = try rescueUnsavedRides()
        } catch {
            logbook.household.log.error("A ride could not be rescued: \(kindOf: error)")
        }
        dispatcher.stop()
        webApp.backups?.stop()
        webApp.stop()
        checkpoint()
        lock.release()
    }

    /// For the end of a program: afterwards each database's own file holds all of it.
    package func checkpoint() {
        guard let backups = webApp.backups else { return logbook.household.checkpoint() }
        backups.checkpoint()
    }

    /// For a hub that has stopped, because memory ends there. Returns the path of each file that was written.
    package func rescueUnsavedRides() throws -> [String] {
        guard hub.snapshot.storageProblem != nil else { return [] }

        let rides = hub.unsavedRides + hub.ridesUnderWay
        return try rides.compactMap(rescuedRides.rescue)
    }

    /// On a screen, a ride ends when its rider says so, even if it began as one that ends by itself.
    package func restore(_ interrupted: SavedRide) throws {
        var ride = interrupted
        ride.plan.endsWithWorkout = false
        ride.plan.endsAfterSeconds = nil
        try hub.restore(ride)
    }

    package func run() {
        hub.whenFiled { [dispatcher] in dispatcher.wake() }
        hub.start()
        dispatcher.start()
        webApp.backups?.start { [hub] in hub.news.isAnyoneRiding }
    }

    /// Returns the rides that can go on. One that was rescued cannot, because the journal has only its beginning.
    private static func recover(on hub: Hub, rescued: RescuedRides) throws -> [SavedRide] {
        var interrupted: [SavedRide] = []
        for ride in try hub.recover() {
            if rescued.has(ride.ticket.id) {
                hub.file(ride)
            } else {
                interrupted.append(ride)
            }
        }
        try rescued.takeBackIn()
        return interrupted
    }

    private static func tidy(_ folder: DataFolder, log: Log) {
        do {
            try folder.removeAbandonedFiles()
        } catch {
            log.error("Old temporary files could not be removed: \(kindOf: error)")
        }
    }
}

extension WebApp.Surroundings {
    fileprivate init(_ configuration: Paincave.Configuration) {
        self.init()
        archiver = configuration.archiver
        services = configuration.services
        listener = configuration.listener
        https = configuration.https
        qrEncoder = configuration.qrEncoder
        pngDecoder = configuration.pngDecoder
        zwiftFolder = configuration.zwiftFolder
        doctor = configuration.doctor
    }
}
