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
        let script = """
            cd \(folder.path); echo $$ > pid
            IFS='|'; echo "$*" > new; mv new arguments
            exec sleep 600
            """
        try "#!/bin/sh\n\(script)\n".write(toFile: folder.path + "/dns-sd", atomically: true, encoding: .utf8)
        try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: folder.path + "/dns-sd")

        let own = InterfaceAddress(index: 1, address: address, isLoopback: address == "127.0.0.1")
        let service = AnnouncedService(
            name: "a b", type: "_t._tcp", host: "a-b.local", port: 9, text: ["k=v"], addresses: [own])
        let command = BonjourCommand(path: folder.path + "/dns-sd")
        command.announce([service]) { #expect($0 == nil) }
        try await wait { FileManager.default.fileExists(atPath: folder.path + "/arguments") }
        let arguments = try String(contentsOfFile: folder.path + "/arguments", encoding: .utf8)
        #expect(arguments == "\(start)|a b|_t._tcp|local|9|a-b.local|\(address)|k=v\n")
        command.withdrawAll()
        let pid = try String(contentsOfFile: folder.path + "/pid", encoding: .utf8).filter(\.isNumber)
        try await wait { !FileManager.default.fileExists(atPath: "/proc/\(pid)") }
    }

    @Test func aCommandThatEndsByItselfIsReported() async throws {
        let reports = Inbox<String?>()
        let service = AnnouncedService(name: "a", type: "_t._tcp", host: "a.local", port: 9, text: [], addresses: [])
        let command = BonjourCommand(path: "false")
        command.announce([service]) { reports.add($0) }
        defer { command.withdrawAll() }
        try await reports.take("Apps cannot find it, because false has failed.")
    }

    private func wait(until isDone: () -> Bool) async throws {
        for _ in 0..<2000 where !isDone() {
            try await Task.sleep(for: .milliseconds(10))
        }
        try #require(isDone())
    }
}
