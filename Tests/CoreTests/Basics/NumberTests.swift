import Quantities
import TestSupport
import Testing

struct NumberTests {
    private static let roundings: [(Double, Int8)] = [(1.5, 2), (300, 127), (-.infinity, -128), (.nan, 0)]
    private static let typedNumbers: [(String, Double?)] = [
        ("72.5", 72.5), (" 72,5 ", 72.5), ("1 200", 1200), ("-3", -3), ("", nil), ("nan", nil), ("1e3", nil),
        ("1.2.3", nil),
    ]

    @Test(arguments: roundings)
    func roundingToAnIntegerNeverTraps(value: Double, rounded: Int8) {
        #expect(Int8(rounding: value) == rounded)
    }

    @Test(arguments: typedNumbers)
    func aTypedNumberIsPlainDigits(text: String, value: Double?) {
        #expect(Double(typed: text) == value)
    }

    @Test func aSliceIsIndexedSafelyAtBothEnds() {
        let slice = [10, 20, 30][1...]
        #expect((0...3).map { slice[safe: $0] } == [nil, 20, 30, nil])
    }

    @Test func nothingHasNoMean() {
        #expect([Double]().mean == nil)
        #expect([1, 2].mean == 1.5)
    }

    @Test func imperialUnitsHaveTheirLegalSizes() {
        let units = UnitSystem.imperial
        #expect(isClose(units.distance(metres: 42_195), to: 26.2188, within: 0.0001))
        #expect(isClose(units.speed(metresPerSecond: 10), to: 22.3694, within: 0.0001))
        #expect(isClose(units.height(metres: 1000), to: 3280.84, within: 0.01))
        #expect(isClose(units.weight(kilograms: 100), to: 220.462, within: 0.001))
        #expect(isClose(units.kilograms(weight: 45), to: 20.4117, within: 0.0001))
    }

    @Test func anAbsurdDelayCannotOverflowTheClock() {
        #expect(Instant.zero.adding(seconds: .infinity).milliseconds == Int(Int32.max))
    }

    @Test func theSeededGeneratorIsSplitMix64() {
        var random = SeededRandom(seed: 0)
        #expect(random.next() == 0xE220_A839_7B1D_CDAF)
        #expect(random.next() == 0x6E78_9E6A_A1B9_65F4)
    }
}
