import Foundation
import LiveRide
import Sensors
import Sockets
import Upkeep

#if os(Linux)
    import Avahi
    import DBus
#endif

/// Answers a checkup's questions about this computer.
struct RealComputer: Computer {
    private static let patienceSeconds = 5.0

    var summary: String {
        "paincave \(Command.version) on \(Self.system), \(Self.processor)"
    }

    var hostName: String { ThisComputer.hostName }

    func startsAtBoot(onFolderAt path: String) -> Bool {
        guard path == BootService.dataFolder.path, let service = try? BootService() else { return false }
        return service.isEnabled
    }

    func radioState() -> RadioState {
        Scan.firstState(of: ThisSystem.makeBluetooth().transport, withinSeconds: Self.patienceSeconds)
    }

    func isClockSynchronized() -> Bool? {
        #if os(Linux)
            TimeDate.isSynchronized()
        #else
            nil
        #endif
    }

    func announcedHostName() -> String? {
        #if os(Linux)
            Avahi.hostName()
        #else
            // There, the name is asked of Bonjour in the first place.
            hostName
        #endif
    }

    func freeBytes(at path: String) -> Int? {
        let attributes = try? FileManager.default.attributesOfFileSystem(forPath: path)
        return (attributes?[.systemFreeSize] as? NSNumber)?.intValue
    }

    private static var system: String {
        let version = ProcessInfo.processInfo.operatingSystemVersionString
        #if os(macOS)
            return "macOS \(version)"
        #else
            return version
        #endif
    }

    private static var processor: String {
        #if arch(arm64)
            "arm64"
        #elseif arch(x86_64)
            "x86-64"
        #else
            "another processor"
        #endif
    }
}
