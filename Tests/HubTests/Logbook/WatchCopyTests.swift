import Activities
import Testing

/// A ride of 100 s that was made here, with no power from 40 to 60 s.
@Suite struct WatchCopyTests {
    private func merged(ownWatts: Int?, copy: (Int) -> Int) -> [Int?] {
        var own = MadeRecord(0..<100, watts: ownWatts, metresPerSecond: 8, origin: .live).activity
        own.recording[.power] = Column(own.recording.rows.map { (40..<60).contains($0) ? nil : ownWatts })
        let merged = own.merging(MadeRecord(0..<100).with(.power, copy).activity)
        return merged.recording.rows.map { merged.recording[.power][$0] }
    }

    @Test func zerosThatAWatchWasToldInADropoutDoNotFillIt() {
        let watts = merged(ownWatts: 200) { (42..<62).contains($0) ? 0 : 200 }
        #expect(watts[40..<60].allSatisfy { $0 == nil })
    }

    @Test func aBikeWithNoPowerGainsNoneFromThem() {
        #expect(merged(ownWatts: nil) { _ in 0 }.allSatisfy { $0 == nil })
    }

    @Test func aSecondMeterFillsItWithItsCoastingToo() {
        let watts = merged(ownWatts: 200) { (50..<55).contains($0) ? 0 : 200 }
        #expect(watts[49...55] == [200, 0, 0, 0, 0, 0, 200])
    }
}
