import Foundation
import LiveRide
import Quantities
import Riding
import Sensors
import TextFormats
import TrainingStore
import WebApp

extension Command {
    static let serve = Command(
        name: "serve", summary: "Start the hub and open its page (the default)",
        options: RunningHub.options + [Option("no-open", "Do not open a browser")]
    ) { arguments in
        let running = try RunningHub(arguments, takesAnyFreePort: false)
        if var saved = running.interruptedRide {
            (saved.plan.endsWithWorkout, saved.plan.endsAfterSeconds) = (false, nil)
            try running.hub.restore(saved)
            Console.note("An interrupted ride is back, paused at \(Figure.clock(Double(saved.recording.count))).")
        }
        try running.start()
        if arguments.has("json") {
            Console.print((["kind": "hub", "url": running.address, "warnings": [String]()] as JSON).text)
        }
        if !arguments.has("no-open") { Desktop.open(running.address) }
        while !running.signals.wait(seconds: 60) {}
        let wasRiding = running.hub.snapshot.ride.elapsedSeconds > 0
        try running.stop()
        if wasRiding { Console.note("The ride is kept. Start paincave again to go on with it, or to finish it.") }
    }

    static let devices = Command(
        name: "devices", summary: "List the Bluetooth devices in range",
        options: [Option("for", "SECONDS", "How long to scan (5)")]
    ) { arguments in
        let found = try Scan.run(on: Radio.transport, seconds: arguments.number("for", in: 0...3600) ?? 5)
        let described = found.map { ($0, SensorProtocol.advertised(in: $0.services).map(\.name)) }
        let lines = described.map { device, protocols in
            [
                device.name?.singleLine ?? "(no name)", device.device.rawValue, "\(Figure.whole(device.signal)) dBm",
                protocols.joined(separator: ", "),
            ]
            .joined(separator: "\t")
        }
        let objects = described.map { device, protocols -> JSON in
            [
                "kind": "device", "id": device.device.rawValue, "name": device.name, "signal_dbm": device.signal,
                "protocols": protocols, "warnings": [String](),
            ]
        }
        let nothing = "No device is in range. Wake it, and close any other app that may be holding it."
        arguments.report(objects.json, lines.isEmpty ? nothing : lines.joined(separator: "\n"))
    }

    static let pair = Command(name: "pair", summary: "Show a code that pairs a phone, tablet or TV") { arguments in
        let folder = try arguments.folder()
        guard let hub = HubLock.holder(of: folder), hub.isOnNetwork else {
            throw Problem("No hub on \(folder.url.path) is open to the network. Start one with \"paincave --lan\".")
        }
        let invitation = try Invitation(secrets: Secrets(folder), port: hub.port)
        arguments.report(
            [
                "kind": "pairing", "code": invitation.code, "url": invitation.link, "addresses": invitation.addresses,
                "warnings": [String](),
            ],
            invitation.terminalText)
    }
}
