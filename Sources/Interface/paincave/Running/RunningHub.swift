import Exchange
import Foundation
import LiveRide
import Logbook
import Quantities
import Riding
import TrainingStore
import WebApp

/// The real parts, wired together: what `serve` and `ride` have in common.
final class RunningHub {
    static let options = [
        Option("port", "N", "The page's port (\(defaultPort); 0 takes a free one)"),
        Option("lan", "Let paired phones, tablets and TVs on the network in"),
        Option("simulate", "Use a simulated bike"),
        Option("speed", "N|max", "Run simulated or replayed time faster"),
    ]
    private static let defaultPort = 7246

    let hub: Hub
    let logbook: Logbook
    let interruptedRide: SavedRide?
    let dispatcher: Dispatcher
    let signals = StopSignals()
    private(set) var address = ""
    private let arguments: Arguments
    private let takesAnyFreePort: Bool
    private let port: Int?
    private let secrets: Secrets
    private let app: WebApp
    private let wakefulness = Wakefulness()

    init(_ arguments: Arguments, takesAnyFreePort: Bool) throws {
        let isPretend = arguments.has("simulate") || arguments.has("replay")
        guard isPretend || !arguments.has("speed") else { throw WrongUsage("--speed needs --simulate or --replay.") }
        let pace =
            try arguments["speed"] == "max" ? Pace.flatOut : .times(arguments.number("speed", in: 0.1...10_000) ?? 1)
        port = try arguments.whole("port", in: 0...65_535)
        (self.arguments, self.takesAnyFreePort) = (arguments, takesAnyFreePort)

        let folder = try arguments.folder()
        let lock = try HubLock(folder)
        folder.removeUploads()
        logbook = try arguments.logbook(addingPerson: true)
        secrets = try Secrets(folder)
        let journal = try RideJournal(folder)
        hub = Hub(
            store: logbook.store, journal: journal, person: logbook.person, radio: isPretend ? nil : Radio.transport,
            pace: pace, isAlwaysSimulated: arguments.has("simulate"))
        dispatcher = Dispatcher(store: logbook.store, secrets: secrets)
        app = WebApp(
            hub: hub, store: logbook.store, journal: journal, secrets: secrets, dispatcher: dispatcher, lock: lock,
            defaultPerson: logbook.person)
        interruptedRide = try hub.recover()
        try hub.attend(logbook.person)
    }

    func start() throws {
        let isOnNetwork = try arguments.has("lan") || secrets.isNetworkOpen()
        let usual =
            takesAnyFreePort && port == nil ? try? app.listen(port: Self.defaultPort, onNetwork: isOnNetwork) : nil
        let open =
            try usual ?? app.listen(port: port ?? (takesAnyFreePort ? 0 : Self.defaultPort), onNetwork: isOnNetwork)
        address = "http://localhost:\(open)"
        hub.observe { [wakefulness] in wakefulness.hold($0.ride.state == .riding && $0.ticket?.origin == .live) }
        hub.whenFiled(dispatcher.wake)
        hub.start()
        dispatcher.start()
        Console.note("paincave is at \(address)")
        if try isOnNetwork && (arguments.has("lan") || secrets.screens().isEmpty) {
            Console.note(try Invitation(secrets: secrets, port: open).terminalText)
        }
    }

    /// A ride that the data folder would not take is written elsewhere, because memory ends here.
    func stop() throws {
        hub.stop()
        guard let problem = hub.snapshot.storageProblem else { return }
        var places: [String] = []
        for activity in hub.unsavedActivities + [hub.activitySoFar].compactMap(\.self) {
            let file = try activity.file(ending: "fit")
            let folders = [URL.currentDirectory(), .homeDirectory, .temporaryDirectory, URL(filePath: "/dev/shm")]
            places +=
                folders.map { $0.appending(path: file.name).path }.first { (try? file.write(to: $0)) != nil }.map {
                    [$0]
                } ?? []
        }
        throw Problem(
            problem
                + (places.isEmpty
                    ? "" : " The ride was rescued to \(places.joined(separator: " and ")); import it later."))
    }
}
