import Foundation
import LiveRide
import Sensors
import Testing

private let rigControl = ProcessInfo.processInfo.environment["BLE_RIG_CONTROL"]

/// One contract for every transport.
@Suite(.serialized) struct TransportTests {
    private let inbox = Inbox<TransportEvent>()

    @Test(.enabled(if: rigControl != nil, "runs inside the rig")) func blueZ() async throws {
        try await check(.blueZ(control: rigControl ?? ""))
    }

    @Test func coreBluetoothStandIn() async throws {
        try await check(.apple())
    }

    @Test func coreBluetoothAnnouncesADeviceAgainWhenItsServicesChange() async throws {
        let world = World.apple()
        world.transport.start { [inbox] in inbox.add($0) }
        world.transport.send(.scan(true))
        let found = try await inbox.advertisement(named: World.trainerName)
        try await connectAndTalk(to: found.device, through: world.transport)
        inbox.empty()

        world.changeServices()
        #expect(try await inbox.characteristics(ofConnected: found.device).contains("2AD2"))
    }

    @Test func browserBridge() async throws {
        try await check(.browser())
    }

    @Test func directConnect() async throws {
        try await check(.directConnect())
    }

    private func check(_ world: World) async throws {
        let transport = world.transport
        transport.start { [inbox] in inbox.add($0) }
        transport.send(.scan(true))
        world.announce()
        let found = try await inbox.advertisement(named: World.trainerName)
        #expect(found.services.contains("1826"))

        try await connectAndTalk(to: found.device, through: transport)
        try await world.dropLink()
        try await inbox.take(.disconnected(found.device))
        inbox.empty()

        try await connectAndTalk(to: found.device, through: transport)
        transport.send(.disconnect(found.device))
        try await inbox.take(.disconnected(found.device))

        let unknown = BrowserBridge.device(forBrowserID: "unknown")
        transport.send(.connect(unknown))
        try await inbox.take(.disconnected(unknown))
    }

    private func connectAndTalk(to id: DeviceID, through transport: any Transport) async throws {
        transport.send(.connect(id))
        let characteristics = try await inbox.characteristics(ofConnected: id)
        #expect(characteristics.isSuperset(of: ["2AD2", "2ACC", "2AD9"]))

        let possible: [GATTOperation] = [.subscribe("2AD2"), .subscribe("2AD9"), .read("2ACC"), .write("2AD9", [0])]
        for operation in possible {
            transport.send(.perform(id, operation))
            try await inbox.take(.completed(id, operation, succeeded: true))
        }
        #expect(try await inbox.packet(from: "2AD2").suffix(2) == [150, 0])
        transport.send(.perform(id, .unsubscribe("2AD2")))
        try await inbox.take(.completed(id, .unsubscribe("2AD2"), succeeded: true))

        let impossible = GATTOperation.read("2A00FFFF")
        transport.send(.perform(id, impossible))
        try await inbox.take(.completed(id, impossible, succeeded: false))

        #expect(try await inbox.packet(from: "2ACC").count == 8)
        #expect(try await inbox.packet(from: "2AD9") == [0x80, 0, 1])
    }
}
