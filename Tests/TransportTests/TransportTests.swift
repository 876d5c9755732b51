import AppleBluetooth
import BlueZ
import ByteCoding
import CoreBluetooth
import Foundation
import LiveRide
import Sensors
import Synchronization
import Testing

/// A transport with an FTMS trainer called "Rig FTMS" in range.
private struct World {
    let transport: any Transport
    var announce: () -> Void = {}
    let dropLink: () throws -> Void

    private static let characteristics = ["2AD2", "2ACC", "2AD9"]

    @Sendable private static func trainer(_ characteristic: String, _ request: String) -> [UInt8]? {
        ["2AD2 subscribe": "4400b80bb4009600", "2ACC read": "865000000ce00000", "2AD9 00": "800001"][
            "\(characteristic) \(request)"
        ]
        .flatMap([UInt8].init(hex:))
    }

    static func blueZ(control: String) -> World {
        World(transport: BlueZTransport()) {
            try FileHandle(forWritingTo: URL(filePath: control)).write(contentsOf: Data("drop ftms\n".utf8))
        }
    }

    static func apple() -> World {
        let peripheral = CBPeripheral(
            name: "Rig FTMS", service: "1826", characteristics: characteristics, behaviour: trainer)
        CBCentralManager.inRange.withLock { $0 = [peripheral] }
        return World(transport: AppleTransport(), dropLink: peripheral.dropLink)
    }

    static func browser() -> World {
        let (bridge, id, tab) = (BrowserBridge(), BrowserBridge.device(forBrowserID: "a"), DispatchQueue(label: "tab"))
        let report: @Sendable (TransportEvent) -> Void = { event in
            tab.async { _ = bridge.receive(event, about: id, from: "tab") }
        }
        bridge.attach(tab: "tab") { request in
            switch request {
            case .connect: report(.connected(id, characteristics: Set(characteristics.map { GATTID($0) })))
            case .disconnect, .scan: report(.disconnected(id))
            case .perform(_, let operation):
                let name =
                    if case .write(_, let bytes) = operation { bytes.hex } else {
                        "\(operation)".prefix { $0 != "(" }.description
                    }
                if let bytes = trainer(operation.characteristic.short, name) {
                    report(.packet(id, operation.characteristic, bytes))
                }
                report(.completed(id, operation, succeeded: characteristics.contains(operation.characteristic.short)))
            }
        }
        return World(
            transport: bridge,
            announce: { report(.seen(Advertisement(device: id, name: "Rig FTMS", signal: nil, services: ["1826"]))) },
            dropLink: { report(.disconnected(id)) })
    }
}

private final class Inbox: Sendable {
    let events = Mutex<[TransportEvent]>([])

    /// Takes the first event that fits, waiting for it if need be.
    func take<Value: Sendable>(_ read: (TransportEvent) -> Value?) async throws -> Value {
        for _ in 0..<2000 {
            let found = events.withLock { events in
                events.firstIndex { read($0) != nil }.flatMap { read(events.remove(at: $0)) }
            }
            if let found { return found }
            try await Task.sleep(for: .milliseconds(10))
        }
        return try #require(nil, "The event never came")
    }

    func take(_ wanted: TransportEvent) async throws { _ = try await take { $0 == wanted ? true : nil } }

    func packet(from characteristic: GATTID) async throws -> [UInt8] {
        try await take { if case .packet(_, characteristic, let bytes) = $0 { bytes } else { nil } }
    }
}

private let rigControl = ProcessInfo.processInfo.environment["BLE_RIG_CONTROL"]

/// One contract for every transport.
@Suite(.serialized) struct TransportTests {
    @Test(.enabled(if: rigControl != nil, "runs inside the rig")) func blueZ() async throws {
        try await check(.blueZ(control: rigControl ?? ""))
    }

    @Test func coreBluetoothStandIn() async throws { try await check(.apple()) }

    @Test func browserBridge() async throws { try await check(.browser()) }

    private func check(_ world: World) async throws {
        let (inbox, transport) = (Inbox(), world.transport)
        transport.start { event in inbox.events.withLock { $0.append(event) } }
        transport.send(.scan(true))
        world.announce()
        let found = try await inbox.take {
            if case .seen(let found) = $0, found.name == "Rig FTMS" { found } else { nil }
        }
        #expect(found.services.contains("1826"))
        let id = found.device

        for isLastRound in [false, true] {
            transport.send(.connect(id))
            let characteristics = try await inbox.take { if case .connected(id, let found) = $0 { found } else { nil } }
            #expect(characteristics.isSuperset(of: ["2AD2", "2ACC", "2AD9"]))
            for operation in [
                GATTOperation.subscribe("2AD2"), .subscribe("2AD9"), .read("2ACC"), .write("2AD9", [0]),
                .read("2A00FFFF"),
            ] {
                transport.send(.perform(id, operation))
                try await inbox.take(.completed(id, operation, succeeded: operation.characteristic != "2A00FFFF"))
            }
            #expect(try await inbox.packet(from: "2AD2").suffix(2) == [150, 0])
            #expect(try await inbox.packet(from: "2ACC").count == 8)
            #expect(try await inbox.packet(from: "2AD9") == [0x80, 0, 1])
            if isLastRound { transport.send(.disconnect(id)) } else { try world.dropLink() }
            try await inbox.take(.disconnected(id))
            inbox.events.withLock { $0 = [] }
        }

        let unknown = BrowserBridge.device(forBrowserID: "unknown")
        transport.send(.connect(unknown))
        try await inbox.take(.disconnected(unknown))
    }
}
