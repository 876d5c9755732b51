import People
import Quantities
import TestSupport
import Testing

@Suite struct TypedWeightTests {
    @Test func poundsAreKeptAsKilograms() {
        #expect(isClose(TypedWeight(200, units: .imperial).kilograms, to: 90.718_474, within: 1e-9))
    }

    @Test func theLimitsAreTheSameWeightsInEitherUnit() {
        let pounds = TypedWeight.range(in: .imperial)
        #expect(TypedWeight.range(in: .metric) == 20...300)
        #expect(isClose(pounds.lowerBound, to: 44.09, within: 0.01))
        #expect(isClose(pounds.upperBound, to: 661.39, within: 0.01))
    }

    // 70.04 kg are 154.412 lb.
    @Test(
        arguments: [(70, .metric, true), (70.1, .metric, false), (154.4, .imperial, true), (154.5, .imperial, false)]
            as [(Double, UnitSystem, Bool)]
    )
    func aWeightSentBackToATenthIsAsShown(typed: Double, units: UnitSystem, isAsShown: Bool) {
        #expect(TypedWeight(typed, units: units).isAsShown(kilograms: 70.04) == isAsShown)
    }

    @Test func aFirstWeightIsAlwaysNew() {
        #expect(!TypedWeight(70, units: .metric).isAsShown(kilograms: nil))
    }
}
