import Foundation
import Quantities

/// This user's instance of the systemd unit that the package installs.
struct BootService {
    /// What a shell ends with if there is no such program.
    private static let notFound: Int32 = 127

    private let unit: String

    init() throws {
        guard ThisSystem.variable("SUDO_USER") == nil || getuid() != 0 else {
            throw WrongUsage("Run it without sudo, so that the data is yours. It asks for your password by itself.")
        }
        unit = "paincave@\(NSUserName()).service"

        let status = Self.run(["systemctl", "cat", unit], isQuiet: true)
        guard status != Self.notFound else {
            throw Problem("It needs systemd. With Homebrew, run \"brew services start paincave\".")
        }
        guard status == 0 else {
            throw Problem("paincave's service is not installed. Install the package, or run \"make install\".")
        }
    }

    /// A service has none of this user's variables that would name another.
    static var dataFolder: URL { ThisSystem.home.appending(path: ".local/share/paincave").standardizedFileURL }

    var isEnabled: Bool { Self.run(["systemctl", "is-enabled", unit], isQuiet: true) == 0 }

    var isActive: Bool { Self.run(["systemctl", "is-active", unit], isQuiet: true) == 0 }

    var logCommand: String { "journalctl -u \(unit)" }

    func enable() throws {
        let command = (getuid() == 0 ? [] : ["sudo"]) + ["systemctl", "enable", "--now", unit]
        guard Self.run(command, isQuiet: false) == 0 else {
            throw Problem("\"\(command.joined(separator: " "))\" failed.")
        }
    }

    /// Not with `Process`, whose child has a process group of its own, and so cannot ask for a password.
    private static func run(_ words: [String], isQuiet: Bool) -> Int32 {
        let redirection = isQuiet ? ">/dev/null 2>&1" : ">&2"
        let shell = ["/bin/sh", "-c", "exec \"$@\" \(redirection)", "sh"]
        let arguments = (shell + words).map { strdup($0) }
        let environment = ProcessInfo.processInfo.environment.map { strdup("\($0.key)=\($0.value)") }
        defer {
            for text in arguments + environment {
                free(text)
            }
        }

        var child = pid_t()
        guard posix_spawn(&child, shell[0], nil, nil, arguments + [nil], environment + [nil]) == 0 else { return -1 }
        var status: Int32 = 0
        guard waitpid(child, &status, 0) == child else { return -1 }
        let wasKilled = status & 0x7F != 0
        return wasKilled ? -1 : status >> 8
    }
}
