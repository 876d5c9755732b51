import Foundation
import Quantities
import Seams
import Synchronization

#if !os(iOS)
    /// mDNS on a Mac, through its `dns-sd` command, which announces a service for as long as it runs.
    /// It finds nothing, so a trainer's address has to be typed there.
    public final class BonjourCommand: ServiceDirectory {
        /// Ends the command when our end of its input closes, which a crash does too. A milder signal may be blocked
        /// in it, as in the thread that started it.
        private static let keeper = """
            exec 3<&0
            "$@" & child=$!
            (read -r _ <&3; kill -KILL $child) & watcher=$!
            wait $child
            kill -KILL $watcher
            """

        private let path: String
        private let lifelines = Mutex<[FileHandle]>([])

        public init(path: String = "/usr/bin/dns-sd") {
            self.path = path
        }

        public func announce(_ services: [AnnouncedService], report: @escaping @Sendable (String?) -> Void) {
            withdrawAll()
            report(nil)
            let trouble = "Apps cannot find it, because \(path) has failed."
            for service in services {
                do {
                    try run(with: Self.arguments(announcing: service)) { report(trouble) }
                } catch {
                    report(trouble)
                }
            }
        }

        public func withdrawAll() {
            for lifeline in lifelines.withLock({ exchange(&$0, with: []) }) {
                try? lifeline.close()
            }
        }

        public func browse(type: String, found: @escaping @Sendable (FoundService) -> Void) {}

        public func stopBrowsing() {}

        /// It takes one address. With none but loopback, the record is for this computer alone.
        private static func arguments(announcing service: AnnouncedService) -> [String] {
            let address = service.addresses.first { !$0.isLoopback }?.address
            let scope = address == nil ? ["-lo"] : []
            let record = [
                service.name, service.type, "local", String(service.port), service.host, address ?? "127.0.0.1",
            ]
            return scope + ["-P"] + record + service.text
        }

        private func run(with arguments: [String], onFailure: @escaping @Sendable () -> Void) throws {
            let input = Pipe()
            let lifeline = input.fileHandleForWriting
            let process = Process()
            process.executableURL = URL(filePath: "/bin/bash")
            process.arguments = ["-c", Self.keeper, "sh", path] + arguments
            process.standardInput = input
            process.standardOutput = FileHandle.nullDevice
            process.standardError = FileHandle.nullDevice
            process.terminationHandler = { [self] _ in
                let isStillWanted = lifelines.withLock { $0.contains(lifeline) }
                if isStillWanted {
                    onFailure()
                }
            }
            lifelines.withLock { $0.append(lifeline) }
            try process.run()
        }
    }
#endif
