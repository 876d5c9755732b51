import Foundation
import Seams
import Synchronization

/// mDNS on a Mac, through its `dns-sd` command, which announces a service for as long as it runs. It finds nothing, so
/// a trainer's address has to be typed there.
public final class BonjourCommand: ServiceDirectory {
    private let path: String
    private let running = Mutex<[Process]>([])

    public init(path: String = "/usr/bin/dns-sd") {
        self.path = path
    }

    public func announce(_ services: [AnnouncedService], report: @escaping @Sendable (String?) -> Void) {
        withdrawAll()
        do {
            for service in services {
                try running.withLock { try $0.append(run(with: Self.arguments(announcing: service))) }
            }
            report(nil)
        } catch {
            report("Apps cannot find it, because \(path) could not be run.")
        }
    }

    public func withdrawAll() {
        running.withLock { processes in
            for process in processes where process.isRunning {
                process.terminate()
            }
            processes = []
        }
    }

    public func browse(type: String, found: @escaping @Sendable (FoundService) -> Void) {}

    public func stopBrowsing() {}

    /// It takes one address. With none but loopback, the record is for this computer alone.
    private static func arguments(announcing service: AnnouncedService) -> [String] {
        let address = service.addresses.first { !$0.isLoopback }?.address
        let scope = address == nil ? ["-lo"] : []
        let record = [service.name, service.type, "local", String(service.port), service.host, address ?? "127.0.0.1"]
        return scope + ["-P"] + record + service.text
    }

    private func run(with arguments: [String]) throws -> Process {
        let process = Process()
        process.executableURL = URL(filePath: path)
        process.arguments = arguments
        process.standardOutput = FileHandle.nullDevice
        process.standardError = FileHandle.nullDevice
        try process.run()
        return process
    }
}
