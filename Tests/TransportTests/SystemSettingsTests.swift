import DirectConnect
import Foundation
import Seams
import Sensors
import TestSupport
import Testing

@testable import BlueZ

private let batteryCases: [([String], Bool)] = [
    ([], true),
    (["--noplugin=sap"], true),
    (["--noplugin=sap,battery"], false),
    (["-P", "bat*"], false),
    (["--plugin=a2dp"], false),
]

private let advertisingCases = [
    ("[General]\n#Experimental = false\n[LE]\n#MaxAdvertisementInterval=\n", true),
    ("[General]\nExperimental=true\n", false),
    ("[LE]\nMaxAdvertisementInterval = 160\n", false),
]

@Suite struct SystemSettingsTests {
    @Test(arguments: batteryCases) func theBatteryPluginIsFoundByTheDaemonsArguments(arguments: [String], isOn: Bool) {
        #expect(BlueZSettings(arguments: ["bluetoothd"] + arguments, configuration: "").traps[.batteryPlugin] == isOn)
    }

    @Test(arguments: advertisingCases) func slowAdvertisingIsFoundInTheSettings(text: String, isSlow: Bool) {
        #expect(BlueZSettings(arguments: [], configuration: text).traps[.slowAdvertising] == isSlow)
    }

    @Test(arguments: [("127.0.0.1", "-lo|-P"), ("192.0.2.7", "-P")])
    func aMacAnnouncesThroughItsOwnCommand(address: String, start: String) async throws {
        let folder = try TemporaryFolder()
        let script = "IFS='|'; echo \"$*\" > \(folder.path)/new; mv \(folder.path)/new \(folder.path)/arguments"
        try "#!/bin/sh\n\(script)\n".write(toFile: folder.path + "/dns-sd", atomically: true, encoding: .utf8)
        try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: folder.path + "/dns-sd")

        let own = InterfaceAddress(index: 1, address: address, isLoopback: address == "127.0.0.1")
        let service = AnnouncedService(
            name: "a b", type: "_t._tcp", host: "a-b.local", port: 9, text: ["k=v"], addresses: [own])
        let command = BonjourCommand(path: folder.path + "/dns-sd")
        command.announce([service]) { #expect($0 == nil) }
        for _ in 0..<2000 where !FileManager.default.fileExists(atPath: folder.path + "/arguments") {
            try await Task.sleep(for: .milliseconds(10))
        }
        let arguments = try String(contentsOfFile: folder.path + "/arguments", encoding: .utf8)
        #expect(arguments == "\(start)|a b|_t._tcp|local|9|a-b.local|\(address)|k=v\n")
        command.withdrawAll()
    }
}
