import AppleBluetooth
import CoreBluetooth
import Sensors
import Testing

/// In the same suite, because the stand-in has one world.
extension TransportTests {
    private func openOutlet(of transport: AppleTransport, events: Inbox<BroadcastEvent>) async throws
        -> CBPeripheralManager
    {
        transport.broadcaster.start { events.add($0) }
        transport.broadcaster.send(.open(outlet: 0, services: BikeSensor.services, isOnNetwork: false))
        #expect(try await events.listing().name == "paincave")
        return try #require(CBPeripheralManager.latest.withLock { $0 })
    }

    private func values(_ count: Int, of central: CBCentral) async throws -> [[UInt8]] {
        for _ in 0..<2000 where central.received.withLock({ $0.count }) < count {
            try await Task.sleep(for: .milliseconds(10))
        }
        return central.received.withLock { $0.map(\.bytes) }
    }

    @Test func coreBluetoothServesTwoClientsAndAnswersOnlyTheOneThatWrote() async throws {
        let transport = AppleTransport()
        let events = Inbox<BroadcastEvent>()
        let manager = try await openOutlet(of: transport, events: events)
        let app = CBCentral()
        let watch = CBCentral()
        for central in [app, watch] {
            manager.subscribe(central, to: "2A63")
            manager.subscribe(central, to: "2AD9")
        }
        let client = try await events.newClient()
        manager.write([0], to: "2AD9", for: app)
        try await events.take(.wrote(outlet: 0, client.id, "2AD9", [0]))

        transport.broadcaster.send(.answer(outlet: 0, client.id, "2AD9", [0x80, 0, 1]))
        transport.broadcaster.send(.notify(outlet: 0, "2A63", [0, 0, 200, 0]))
        #expect(try await values(2, of: app) == [[0x80, 0, 1], [0, 0, 200, 0]])
        manager.read("2A63", for: watch)
        #expect(try await values(2, of: watch) == [[0, 0, 200, 0], [0, 0, 200, 0]])

        manager.disconnect(app)
        try await events.take(.left(outlet: 0, client.id))
    }

    @Test func coreBluetoothOffersTheSensorAgainWhenTheRadioIsBack() async throws {
        let transport = AppleTransport()
        let events = Inbox<BroadcastEvent>()
        let manager = try await openOutlet(of: transport, events: events)
        manager.subscribe(CBCentral(), to: "2A63")
        let client = try await events.newClient()

        manager.change(to: .poweredOff)
        try await events.take(.left(outlet: 0, client.id))
        manager.change(to: .poweredOn)
        manager.subscribe(CBCentral(), to: "2A63")
        #expect(try await events.newClient().id != client.id)
        transport.broadcaster.stop()
    }

    @Test func coreBluetoothDoesNotTakeItsOwnClientForASensor() async throws {
        let phone = CBPeripheral(name: "Phone", service: "180D", characteristics: []) { _, _ in nil }
        let strap = CBPeripheral(name: "Strap", service: "180D", characteristics: []) { _, _ in nil }
        CBCentralManager.inRange.withLock { $0 = [phone, strap] }
        let transport = AppleTransport()
        let manager = try await openOutlet(of: transport, events: Inbox())
        manager.subscribe(CBCentral(identifier: phone.identifier), to: "2A63")

        let sightings = Inbox<TransportEvent>()
        transport.start { sightings.add($0) }
        transport.send(.scan(true))
        _ = try await sightings.advertisement(named: "Strap")
        #expect(!sightings.all.contains { $0.device?.rawValue == phone.identifier.uuidString })
    }
}
