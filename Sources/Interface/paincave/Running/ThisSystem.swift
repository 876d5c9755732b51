import Archives
import Certificates
import DataFiles
import DirectConnect
import Exchange
import Foundation
import Logbook
import OnlineServices
import Seams
import Sensors
import TextFormats

#if os(Linux)
    import Avahi
    import BlueZ
#elseif APPLE_BLUETOOTH
    import AppleBluetooth
#endif

/// The real parts of this computer, and what its environment says of them.
enum ThisSystem {
    static let archiver = LibArchive()
    static let clock = WallClock.system
    static let log = Log.standardError()
    static let doctor = Doctor(computer: RealComputer(), certifier: GnuTLS(), archiver: archiver, clock: clock)

    /// The two share one radio.
    static func makeBluetooth() -> (transport: any Transport, broadcaster: (any Broadcaster)?) {
        #if os(Linux)
            let radio = BlueZTransport()
            return (radio, radio.broadcaster)
        #elseif APPLE_BLUETOOTH
            let radio = AppleTransport()
            return (radio, radio.broadcaster)
        #else
            return (NoRadio(), nil)
        #endif
    }

    static func makeServiceDirectory() -> any ServiceDirectory {
        #if os(Linux)
            Avahi()
        #else
            BonjourCommand()
        #endif
    }

    static var services: OutsideServices {
        var services = OutsideServices()
        services.concept2Address = variable("PAINCAVE_CONCEPT2_URL") ?? services.concept2Address
        services.intervalsAddress = variable("PAINCAVE_INTERVALS_URL") ?? services.intervalsAddress
        services.nominatimAddress = variable("PAINCAVE_NOMINATIM_URL") ?? services.nominatimAddress
        services.overpassAddress = variable("PAINCAVE_OVERPASS_URL") ?? services.overpassAddress
        services.terrainAddress = variable("PAINCAVE_TERRAIN_URL") ?? services.terrainAddress
        return services
    }

    static var home: URL {
        variable("HOME").map { URL(filePath: $0) } ?? .homeDirectory
    }

    static var zwiftFolder: String? {
        variable("HOME").map { $0 + "/Documents/Zwift/Workouts" }
    }

    /// Those that outlast a restart come first.
    static var rescueFolders: [URL] {
        [home, .currentDirectory(), .temporaryDirectory, URL(filePath: "/dev/shm")]
    }

    static func variable(_ name: String) -> String? {
        ProcessInfo.processInfo.environment[name]
    }

    static func file(at path: String) -> InputFile {
        InputFile(path: path, archiver: archiver)
    }
}

private struct NoRadio: Transport {
    func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        let advice = "This paincave was built without Bluetooth. Pair in Chrome or Edge instead."
        deliver(.radio(.unavailable(advice: advice)))
    }

    func send(_ request: TransportRequest) {}
}

/// What `--data` and `--person` pick.
extension Arguments {
    var dataFolder: URL {
        guard let path = self["data"] ?? ThisSystem.variable("PAINCAVE_DATA"), !path.isEmpty else {
            return DataFolder.standardLocation
        }
        return URL(filePath: path)
    }

    func household() throws -> Household {
        let household = try Household(folder: DataFolder(at: dataFolder), clock: ThisSystem.clock, log: ThisSystem.log)
        if try household.hasOutdatedActivities {
            Console.note("Working out the stored rides again, by this version's rules. This happens once.")
            household.rereadOutdatedActivities()
        }
        return household
    }

    /// Only a command that records something may bring a new person into being.
    func logbook(addingPerson: Bool = false) throws -> Logbook {
        let household = try household()
        let known = try household.people()
        let logbook = try household.logbook(named: self["person"], addingIfUnknown: addingPerson)
        // The name may be mistyped.
        if !known.isEmpty, !known.contains(where: { $0.id == logbook.person.id }) {
            Console.note("\(logbook.person.name.singleLine) is new here, and was added.")
        }
        return logbook
    }
}
