import DataFiles
import HTTPServer
import LiveRide
import Logbook
import PaincaveKit
import Quantities
import Riding
import TextFormats
import WebApp

extension Command {
    static let serve = Command(
        name: "serve",
        summary: "Start the hub and open its page (the default)",
        options: RunningHub.options + [Option("no-open", help: "Do not open a browser")],
        action: runHub
    )

    static let devices = Command(
        name: "devices",
        summary: "List the Bluetooth devices in range",
        options: [Option("for", "SECONDS", help: "How long to scan (5)")],
        action: listDevices
    )

    static let pair = Command(
        name: "pair",
        summary: "Show a code that pairs a phone, tablet or TV",
        action: showInvitation
    )
}

private func runHub(_ arguments: Arguments) throws {
    let running = try RunningHub(arguments)
    for ride in running.paincave.interruptedRides {
        try running.paincave.restore(ride)
        Console.note("An interrupted ride is back, paused at \(Figure.clock(Double(ride.recording.count))).")
    }
    let address = try running.start(orAnyFreePort: false)
    if arguments.has("json") {
        let json: JSON = ["kind": "hub", "url": address, "warnings": [String]()]
        Console.print(json.text)
    }
    if !arguments.has("no-open") {
        Desktop.open(address)
    }

    running.signals.wait()
    let wasRiding = running.hub.snapshots.contains { $0.ride.elapsedSeconds > 0 }
    try running.stop()
    if wasRiding {
        Console.note("The ride is kept. Start paincave again to go on with it, or to finish it.")
    }
}

private func listDevices(_ arguments: Arguments) throws {
    let seconds = try arguments.number("for", in: 0...3600) ?? 5
    let found = try Scan.run(on: ThisSystem.makeBluetooth().transport, seconds: seconds)
    let nothing = "No device is in range. Wake it, and close any other app that may be holding it."
    arguments.report(
        json: found.map(\.json).json,
        text: found.isEmpty ? nothing : found.map(\.line).joined(separator: "\n")
    )
}

private func showInvitation(_ arguments: Arguments) throws {
    let folder = try DataFolder(at: arguments.dataFolder)
    guard let hub = HubLock.holder(of: folder), hub.isOnNetwork else {
        throw Problem("No hub on \(folder.url.path) is open to the network. Start one with \"paincave --lan\".")
    }
    let screens = try Screens(of: arguments.household())
    let invitation = try Invitation(from: screens, listener: HTTPServer(), port: hub.port)
    let secure = hub.secureAddress.map { secureText(address: $0, fingerprint: hub.fingerprint) }
    arguments.report(
        json: invitation.json.merging(["https_url": hub.secureAddress, "certificate_sha256": hub.fingerprint]),
        text: [invitation.terminalText, secure].compactMap { $0 }.joined(separator: "\n")
    )
}
