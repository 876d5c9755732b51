import Quantities
import Sensors
import Testing

@Suite struct DeviceLinkTests {
    @Test(arguments: [
        ("2ad2", "00002ad2-0000-1000-8000-00805f9b34fb", "2AD2"),
        ("00002AD2-0000-1000-8000-00805F9B34FB", "00002ad2-0000-1000-8000-00805f9b34fb", "2AD2"),
        ("CE060031", "ce060031-43e5-11e4-916c-0800200c9a66", "CE060031"),
        ("6E40FEC2", "6e40fec2-b5a3-f393-e0a9-e50e24dcca9e", "6E40FEC2"),
        ("A026E005", "a026e005-0a7d-4ab3-97fa-f1500f9feb8b", "A026E005"),
    ])
    func aUUIDHasOneFullAndOneShortForm(text: String, full: String, short: String) {
        #expect(GATTID(text).full == full)
        #expect(GATTID(text).short == short)
    }

    @Test func anUnknownMakersUUIDIsNotShortened() {
        let uuid = "00002ad2-1111-2222-3333-444444444444"
        #expect(GATTID(uuid).short == uuid)
    }

    @Test func theStoredIDsOfProtocolsNeverChange() {
        let stored: Set = ["pm5", "ftms", "fec", "cycling_power", "speed_cadence", "heart_rate"]
        let ids = SensorProtocol.all.map(\.id)
        #expect(stored.isSubset(of: ids))
        #expect(Set(ids).count == ids.count)
    }

    @Test(arguments: [("00", 0), ("64", 100), ("2A EE", 42), ("65", nil), ("", nil)] as [(String, Int?)])
    func aBatteryLevelIsAPercentage(hex: String, percent: Int?) {
        var link = DeviceLink(characteristics: ["2A19"])
        _ = link.receive(Packet.bytes(hex), from: "2A19", for: Equipment(), at: .zero)
        #expect(link.batteryPercent == percent)
    }

    @Test func dataIsSubscribedToBeforeTheBattery() {
        var link = DeviceLink(characteristics: ["2A19", "2A37", "2A38"])
        #expect(drain(&link, succeeding: true) == [.subscribe("2A37"), .read("2A19"), .subscribe("2A19")])
        #expect(!link.isBroken)
    }

    @Test func aPM5IsHeardOnlyOnItsOwnServiceAndNeverSteered() {
        var link = DeviceLink(characteristics: ["CE060031", "2AD2", "2AD9", "2A63"])
        #expect(drain(&link, succeeding: true) == [.subscribe("CE060031")])
        #expect(link.control == nil)
    }

    @Test func aLinkIsBrokenAfterThreeTriesAtItsMainSubscription() {
        var link = DeviceLink(characteristics: ["2A37"])
        #expect(drain(&link, succeeding: false) == [.subscribe("2A37"), .subscribe("2A37"), .subscribe("2A37")])
        #expect(link.isBroken)
    }

    @Test func aBatteryIsTriedOnceAndBreaksNothing() {
        var link = DeviceLink(characteristics: ["2A19"])
        #expect(drain(&link, succeeding: false) == [.read("2A19"), .subscribe("2A19")])
        #expect(!link.isBroken)
    }

    @Test func anOperationHoldsTheLinkForEightSecondsAtMost() {
        var link = DeviceLink(characteristics: ["2A19"])
        #expect(nextOperation(of: &link, at: 0) == .read("2A19"))
        link.completed(.read("2A37"), succeeded: true, at: Packet.time(1))
        #expect(nextOperation(of: &link, at: 7.9) == nil)
        #expect(nextOperation(of: &link, at: 8) == .subscribe("2A19"))
    }

    private func nextOperation(of link: inout DeviceLink, at seconds: Double) -> GATTOperation? {
        link.nextOperation(toward: .released, for: Equipment(), at: Packet.time(seconds))
    }

    /// Bounded, so that a link that never gives up fails its test instead of hanging it.
    private func drain(_ link: inout DeviceLink, succeeding: Bool) -> [GATTOperation] {
        var operations: [GATTOperation] = []
        while operations.count < 20, let operation = nextOperation(of: &link, at: 0) {
            operations.append(operation)
            link.completed(operation, succeeded: succeeding, at: .zero)
        }
        return operations
    }

    @Test func anIPhoneIsNotAskedForItsBattery() {
        var link = DeviceLink(characteristics: ["2A37", "2A19", "8667556C-9A37-4C91-84ED-54EE27D90049"])
        #expect(link.nextOperation(toward: .released, for: Equipment(), at: .zero) == .subscribe("2A37"))
        link.completed(.subscribe("2A37"), succeeded: true, at: .zero)
        #expect(link.nextOperation(toward: .released, for: Equipment(), at: .zero) == nil)
    }
}
