import AppleBluetooth
import BlueZ
import ByteCoding
import CoreBluetooth
import Foundation
import LiveRide
import Sensors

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
    let dropLink: () throws -> Void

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
