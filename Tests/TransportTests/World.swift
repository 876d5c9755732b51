import AppleBluetooth
import BlueZ
import ByteCoding
import CoreBluetooth
import DirectConnect
import Foundation
import LiveRide
import Seams
import Sensors
import Synchronization

/// A transport with an FTMS trainer called "Rig FTMS" in range.
struct World {
    static let trainerName = "Rig FTMS"
    static let characteristics = ["2AD2", "2ACC", "2AD9"]

    private static let answers = [
        "2AD2 subscribe": "4400b80bb4009600",
        "2ACC read": "865000000ce00000",
        "2AD9 00": "800001",
    ]

    let transport: any Transport
    var announce: () -> Void = {}
    var changeServices: () -> Void = {}
    let dropLink: () async throws -> Void

    static func blueZ(control: String) -> World {
        World(
            transport: BlueZTransport(),
            dropLink: {
                try FileHandle(forWritingTo: URL(filePath: control)).write(contentsOf: Data("drop ftms\n".utf8))
            })
    }

    static func apple() -> World {
        let peripheral = CBPeripheral(
            name: trainerName,
            service: "1826",
            characteristics: characteristics,
            behaviour: answer
        )
        CBCentralManager.inRange.withLock { $0 = [peripheral] }
        return World(
            transport: AppleTransport(), changeServices: peripheral.modifyServices, dropLink: peripheral.dropLink)
    }

    static func browser() -> World {
        let bridge = BrowserBridge()
        let id = BrowserBridge.device(forBrowserID: "a")
        let tabThread = DispatchQueue(label: "tab")
        let report: @Sendable (TransportEvent) -> Void = { event in
            tabThread.async { _ = bridge.receive(event, aboutBrowserID: "a", from: "tab") }
        }
        bridge.attach(tab: "tab") { request, _ in
            events(answering: request, to: id).forEach(report)
        }
        let advertisement = Advertisement(device: id, name: trainerName, signal: nil, services: ["1826"])
        return World(
            transport: bridge,
            announce: { report(.seen(advertisement)) },
            dropLink: { report(.disconnected(id)) }
        )
    }

    /// Our own server plays the trainer. The end-to-end checks hold that to an independent client.
    static func directConnect() async throws -> World {
        let server = DirectConnectServer(port: 0, directory: nil)
        let events = Inbox<BroadcastEvent>()
        server.start { event in
            events.add(event)
            switch event {
            case .subscribed(_, let subscriptions) where subscriptions.contains("2AD2"):
                server.send(.notify(outlet: 0, "2AD2", answer("2AD2", "subscribe") ?? []))
            case .wrote(_, let client, let characteristic, let bytes):
                server.send(.answer(outlet: 0, client, characteristic, answer(characteristic.short, bytes.hex) ?? []))
            default:
                break
            }
        }
        let directory = ScriptedDirectory()

        /// On another port each time.
        func switchOn() async throws {
            server.send(.open(outlet: 0, services: BikeSensor.services, isOnNetwork: false))
            let port = try await events.listing().port ?? 0
            directory.show(FoundService(name: trainerName, address: "127.0.0.1", port: port))
        }

        try await switchOn()
        return World(
            transport: DirectConnectTransport(directory: directory),
            dropLink: {
                server.send(.close(outlet: 0))
                try await switchOn()
            })
    }

    /// `request` is "subscribe", "read", or the bytes that are written, in hex.
    @Sendable private static func answer(_ characteristic: String, _ request: String) -> [UInt8]? {
        answers["\(characteristic) \(request)"].flatMap([UInt8].init(hex:))
    }

    private static func events(answering request: TransportRequest, to id: DeviceID) -> [TransportEvent] {
        switch request {
        case .connect:
            return [.connected(id, characteristics: Set(characteristics.map { GATTID($0) }))]
        case .disconnect, .scan:
            return [.disconnected(id)]
        case .perform(_, let operation):
            let characteristic = operation.characteristic
            let completion = TransportEvent.completed(
                id,
                operation,
                succeeded: characteristics.contains(characteristic.short)
            )
            guard let bytes = answer(characteristic.short, name(of: operation)) else { return [completion] }
            return [.packet(id, characteristic, bytes), completion]
        }
    }

    private static func name(of operation: GATTOperation) -> String {
        switch operation {
        case .subscribe: "subscribe"
        case .unsubscribe: "unsubscribe"
        case .read: "read"
        case .write(_, let bytes): bytes.hex
        }
    }
}

/// It finds the one service that it was last shown.
private final class ScriptedDirectory: ServiceDirectory {
    private let state = Mutex<(service: FoundService?, found: (@Sendable (FoundService) -> Void)?)>((nil, nil))

    func show(_ service: FoundService) {
        state.withLock { state in
            state.service = service
            state.found?(service)
        }
    }

    func browse(type: String, found: @escaping @Sendable (FoundService) -> Void) {
        state.withLock { state in
            state.found = found
            state.service.map(found)
        }
    }

    func stopBrowsing() {}
    func announce(_ services: [AnnouncedService], report: @escaping @Sendable (String?) -> Void) {}
    func withdrawAll() {}
}
