import Quantities
import Riding
import Sensors
import Testing

/// What real devices have been reported to do while they are found and connected.
@Suite struct FindingQuirks {
    private typealias Packet = Bench.Packet
    private typealias Sent = Bench.Sent

    private let justAfterSighting = Instant(milliseconds: 2)

    @Test func controlIsOpenedEvenWhenOnlyRecording() {
        let bench = Bench(nil, devices: ["bike": .ftms(watts: 0, rpm: 0)]).pass(1)
        #expect(bench.writes.prefix(2).map(\.hex) == [Sent.requestControl, Sent.start])
    }

    @Test func rolesComeFromWhatIsFoundAfterConnecting() {
        let link = DeviceLink(characteristics: [.powerData, .bikeData, .ftmsControl])
        #expect(link.control?.path.name == "FTMS")
    }

    @Test func aDeviceThatListsNoServiceIsConnectedByName() {
        let console = Advertisement(device: "a", name: "TOORX0086", signal: -60, services: [])
        var roster = roster(choosing: DeviceChoice(device: nil, name: "toorx"), seeing: console)
        #expect(roster.requests(at: justAfterSighting).contains(.connect("a")))
    }

    @Test func aPM5NeedsNoFTMS() {
        let pm5 = Bench.Device(
            characteristics: ["CE060031", "CE060032", "CE060036"],
            packets: [
                "CE060032": Packet.hex("60ea006a20588e8a17d4170000000000c0"),
                "CE060036": Packet.hex("60ea009c01b6067003000000000000"),
            ]
        )
        let bench = Bench(devices: ["pm5": pm5]).pass(2)
        #expect(bench.snapshot.values == [.power: 412, .cadence: 88, .speed: 8.298, .heartRate: 142])
    }

    @Test func aKnownSensorThatIsHeldElsewhereIsLookedForButNotCalled() {
        var roster = roster(choosing: DeviceChoice(device: "a", name: "Vector"))
        #expect(roster.requests(at: .zero) == [.scan(true)])
    }

    @Test func aFailedConnectionIsRetriedAndCounted() {
        let sensor = Advertisement(device: "a", name: "A", signal: -60, services: [])
        var roster = roster(choosing: DeviceChoice(device: "a", name: "A"), seeing: sensor)
        for second in [1, 4, 7] {
            let now = Instant(milliseconds: second * 1000)
            #expect(roster.requests(at: now).contains(.connect("a")))
            roster.handle(.disconnected("a"), at: now)
        }
        #expect(roster.devices["a"]?.failures == 3)
    }

    @Test func aSightingDuringTheWaitDoesNotCallOffTheRetry() {
        let sensor = Advertisement(device: "a", name: "A", signal: -60, services: [])
        var roster = roster(choosing: DeviceChoice(device: "a", name: "A"), seeing: sensor)
        _ = roster.requests(at: justAfterSighting)
        roster.handle(.disconnected("a"), at: Instant(milliseconds: 100))
        roster.handle(.seen(sensor), at: Instant(milliseconds: 200))
        #expect(roster.requests(at: Instant(milliseconds: 500)) == [])
        #expect(roster.requests(at: Instant(milliseconds: 600)) == [.connect("a")])
    }

    @Test(arguments: [(false, 11, 13), (true, 45, 52)])
    func aLinkThatIsUpHasLongerToFindItsServices(isUp: Bool, stillWaiting: Int, givenUp: Int) {
        let strap = Advertisement(device: "a", name: "Polar H10", signal: -60, services: [])
        var roster = roster(choosing: DeviceChoice(device: "a", name: "Polar H10"), seeing: strap)
        _ = roster.requests(at: justAfterSighting)
        if isUp {
            roster.handle(.discovering("a"), at: Instant(milliseconds: 1000))
        }
        #expect(roster.requests(at: Instant(milliseconds: stillWaiting * 1000)) == [])
        #expect(roster.requests(at: Instant(milliseconds: givenUp * 1000)) == [.disconnect("a")])
    }

    @Test func aShortOptionalValueIsSkipped() {
        var trainer = Bench.Device.ftms()
        trainer.constants = [.ftmsFeatures: "", .powerLimits: "00", .resistanceLimits: "0000"]
        #expect(Bench(devices: ["bike": trainer]).pass(2).targets == [200])
    }

    @Test(arguments: [true, false])
    func onlyAPhonesRelayIsKnownAgainByName(isPhone: Bool) {
        let relay = Advertisement(
            device: "new",
            name: "Relay",
            signal: -50,
            services: ["180D"],
            mayChangeAddress: isPhone
        )
        var roster = roster(choosing: DeviceChoice(device: "old", name: "Relay"), seeing: relay)
        #expect(roster.requests(at: justAfterSighting).contains(.connect("new")) == isPhone)
    }

    private func roster(choosing choice: DeviceChoice, seeing advertisement: Advertisement? = nil) -> Roster {
        var roster = Roster()
        roster.choose([choice])
        if let advertisement {
            roster.handle(.seen(advertisement), at: Instant(milliseconds: 1))
        }
        return roster
    }
}
