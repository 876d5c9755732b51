import Foundation
import Sensors

/// How `bluetoothd` was started, and what its file of settings says. The bus tells neither.
struct BlueZSettings {
    private static let configurationPath = "/etc/bluetooth/main.conf"

    let arguments: [String]
    let configuration: String

    /// Nil where the process cannot be seen, as from a container.
    static func ofRunningDaemon() -> BlueZSettings? {
        let processes = (try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []
        let daemon = processes.first { Int($0) != nil && text(at: "/proc/\($0)/comm") == "bluetoothd\n" }
        guard let daemon else { return nil }
        let arguments = text(at: "/proc/\(daemon)/cmdline").split(separator: "\0").map(String.init)
        return BlueZSettings(arguments: arguments, configuration: text(at: configurationPath))
    }

    var traps: [BluetoothTrap: Bool] {
        [.batteryPlugin: hasBatteryPlugin, .slowAdvertising: !advertisesQuickly]
    }

    private var hasBatteryPlugin: Bool {
        func namesBattery(_ list: String) -> Bool {
            list.split(whereSeparator: ", ".contains).contains { fnmatch(String($0), "battery", 0) == 0 }
        }
        if value(ofOption: "--noplugin", or: "-P").map(namesBattery) == true {
            return false
        }
        return value(ofOption: "--plugin", or: "-p").map(namesBattery) ?? true
    }

    /// In its experimental mode BlueZ takes the interval that our advertisement asks for.
    private var advertisesQuickly: Bool {
        let isExperimental = arguments.contains("-E") || arguments.contains("--experimental")
        return isExperimental || setting("Experimental") == "true" || setting("MaxAdvertisementInterval") != nil
    }

    private func value(ofOption long: String, or short: String) -> String? {
        let words = arguments.flatMap { $0.split(separator: "=", maxSplits: 1).map(String.init) }
        return zip(words, words.dropFirst()).first { $0.0 == long || $0.0 == short }?.1
    }

    private func setting(_ key: String) -> String? {
        let pairs = configuration.split(separator: "\n").map { line in
            line.split(separator: "=").map { $0.trimmingCharacters(in: .whitespaces) }
        }
        return pairs.last { $0.count == 2 && $0.first == key }?.last
    }

    private static func text(at path: String) -> String {
        (try? String(contentsOfFile: path, encoding: .utf8)) ?? ""
    }
}
