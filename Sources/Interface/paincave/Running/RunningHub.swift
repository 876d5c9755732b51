import Certificates
import DirectConnect
import Foundation
import HTTPServer
import LiveRide
import Logbook
import PaincaveKit
import Pictures
import QRCodes
import Quantities
import Riding
import WebApp

/// The hub with this computer's real parts: what `serve` and `ride` have in common.
final class RunningHub {
    static let options = ownOptions + BroadcastOptions.options
    private static let ownOptions = [
        Option("port", "N", help: "The page's port (\(usualPort); 0 takes a free one)"),
        Option("lan", help: "Let paired phones, tablets and TVs on the network in"),
        Option("https-port", "N", help: "The port for HTTPS (\(HTTPSParts.usualPort) with --lan; 0 takes a free one)"),
        Option("tls-cert", "FILE", help: "Serve HTTPS with this certificate in PEM, and not with paincave's own"),
        Option("tls-key", "FILE", help: "That certificate's key"),
        Option("simulate", help: "Use a simulated bike"),
        Option("speed", "N|max", help: "Run simulated or replayed time faster"),
    ]
    private static let usualPort = 7246
    private static let anyFreePort = 0

    let paincave: Paincave
    let signals = StopSignals()

    private let server = HTTPServer()
    private let wakefulness = Wakefulness()
    private let broadcasts: BroadcastOptions
    private let directConnect: DirectConnectServer
    private let askedPort: Int?
    private let isAskedOntoNetwork: Bool

    init(_ arguments: Arguments) throws {
        let isPretend = arguments.has("simulate") || arguments.has("replay")
        guard isPretend || !arguments.has("speed") else { throw WrongUsage("--speed needs --simulate or --replay.") }
        let pace = try Self.pace(in: arguments)
        askedPort = try arguments.whole("port", in: 0...65_535)
        isAskedOntoNetwork = arguments.has("lan")
        broadcasts = try BroadcastOptions(arguments)

        let bluetooth = ThisSystem.makeBluetooth()
        let directory = ThisSystem.makeServiceDirectory()
        directConnect = DirectConnectServer(port: broadcasts.port, directory: directory)
        var configuration = Paincave.Configuration(dataFolder: arguments.dataFolder)
        if !isPretend {
            configuration.transports = [bluetooth.transport]
            configuration.networkTransport = DirectConnectTransport(directory: directory, ownServer: directConnect)
        }
        configuration.broadcasters[.bluetooth] = bluetooth.broadcaster
        configuration.broadcasters[.directConnect] = directConnect
        if arguments.has("replay") {
            // A watch that is near would record someone's old ride.
            configuration.broadcasters = configuration.broadcasters.filter { [broadcasts] in
                broadcasts.channels.contains($0.key)
            }
        }
        configuration.personName = arguments["person"]
        configuration.simulatesBike = arguments.has("simulate")
        configuration.pace = pace
        configuration.services = ThisSystem.services
        configuration.archiver = ThisSystem.archiver
        configuration.listener = server
        configuration.https = try Self.https(in: arguments)
        configuration.doctor = ThisSystem.doctor
        configuration.qrEncoder = QRCode.encoding
        configuration.pngDecoder = LibPNG.pixels
        configuration.zwiftFolder = ThisSystem.zwiftFolder
        configuration.rescueFolders = ThisSystem.rescueFolders
        paincave = try Paincave(configuration)
    }

    var hub: Hub { paincave.hub }

    /// Returns the address of the page. With `orAnyFreePort`, the usual port being taken is no failure.
    @discardableResult
    func start(orAnyFreePort: Bool) throws -> String {
        let screens = paincave.webApp.screens
        let isOnNetwork = try isAskedOntoNetwork || screens.isNetworkOpen()
        let port = try listen(onNetwork: isOnNetwork, orAnyFreePort: orAnyFreePort)
        hub.observe { [wakefulness] news in
            wakefulness.hold(news.isAnyoneReallyRiding)
        }
        try broadcasts.switchOn(in: hub, for: paincave.logbook.person.id, server: directConnect)
        paincave.run()
        try broadcasts.report(on: hub, for: paincave.logbook.person.id)

        let address = "http://localhost:\(port)"
        Console.note("paincave is at \(address)")
        let secure = paincave.webApp.network.secure
        if let running = secure.running {
            Console.note(secureText(address: running.address, fingerprint: running.certificates.root?.fingerprint))
        }
        try secure.warning(about: screens.paired()).map { Console.note($0) }
        if try isAskedOntoNetwork || (isOnNetwork && screens.paired().isEmpty) {
            try Console.note(Invitation(from: screens, listener: server, port: port).terminalText)
        }
        return address
    }

    /// The pages stay up until the process ends, so that a screen can still show the ride that has just finished.
    /// A ride that the data folder would not take is written elsewhere, because memory ends here.
    func stop() throws {
        hub.stop()
        paincave.checkpoint()
        guard let problem = hub.snapshot.storageProblem else { return }

        let paths = try paincave.rescueUnsavedRides()
        guard !paths.isEmpty else { throw Problem(problem.message) }
        let rescue = "The ride was rescued to \(paths.joined(separator: " and "))"
        throw Problem("\(problem.message) \(rescue); the next start takes it back in.")
    }

    private static func https(in arguments: Arguments) throws -> HTTPSParts {
        var parts = HTTPSParts(certifier: GnuTLS()) { HTTPServer(credential: $0) }
        parts.port = try arguments.whole("https-port", in: 0...65_535)
        switch (arguments["tls-cert"], arguments["tls-key"]) {
        case (let certificate?, let key?): parts.ownersFiles = .init(certificate: certificate, key: key)
        case (nil, nil): break
        default: throw WrongUsage("--tls-cert and --tls-key go together.")
        }
        return parts
    }

    private static func pace(in arguments: Arguments) throws -> Pace {
        guard arguments["speed"] != "max" else { return .flatOut }
        return try .times(arguments.number("speed", in: 0.1...10_000) ?? 1)
    }

    private func listen(onNetwork: Bool, orAnyFreePort: Bool) throws -> Int {
        do {
            return try paincave.listen(port: askedPort ?? Self.usualPort, onNetwork: onNetwork)
        } catch  where orAnyFreePort && askedPort == nil {
            return try paincave.listen(port: Self.anyFreePort, onNetwork: onNetwork)
        }
    }
}
