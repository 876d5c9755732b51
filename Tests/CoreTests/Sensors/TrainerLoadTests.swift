import Quantities
import Sensors
import TestSupport
import Testing

@Suite struct TrainerLoadTests {
    @Test(
        arguments: [
            (.power(Watts(5000)), .power(Watts(4000))),
            (.resistance(1.5), .resistance(1)),
            (.grade(percent: -55), .grade(percent: -40)),
            (.released, .grade(percent: 0)),
        ] as [(TrainerLoad, TrainerLoad)]
    )
    func aLoadIsKeptWithinTheTrainersRange(wanted: TrainerLoad, fitted: TrainerLoad) {
        #expect(TrainerAbilities().fitting(wanted) == fitted)
    }

    @Test func aModeThatIsMissingBecomesTheLightestLoadThatIsLeft() {
        let hill = TrainerLoad.grade(percent: 5)
        var abilities = TrainerAbilities()
        abilities.powerRange = 25...800
        abilities.hasGrade = false
        #expect(abilities.fitting(hill) == .resistance(0))
        abilities.hasResistance = false
        #expect(abilities.fitting(hill) == .power(Watts(25)))
        abilities.powerRange = nil
        #expect(abilities.fitting(hill) == nil)
    }

    @Test func aRidersOwnCurvePassesThroughBothPoints() throws {
        let curve = try TrainerCurve(wattsAt20: 100, wattsAt40: 450)
        #expect(isClose(curve.watts(atMetresPerSecond: 20 / 3.6), to: 100, within: 1e-9))
        #expect(isClose(curve.watts(atMetresPerSecond: 40 / 3.6), to: 450, within: 1e-9))
    }

    @Test(arguments: [(100, 199), (100, 801), (9, 30), (.nan, 300), (100, .nan)] as [(Double, Double)])
    func pointsThatNoTrainerHasAreRefused(low: Double, high: Double) {
        #expect(throws: Problem.self) { try TrainerCurve(wattsAt20: low, wattsAt40: high) }
    }

    /// The makers' formulas, worked out at 20 mph.
    @Test(arguments: [("Kinetic Road Machine", 258.2404), ("CycleOps Fluid 2", 266.096)])
    func aPresetFollowsItsMakersFormula(name: String, watts: Double) throws {
        let curve = try #require(TrainerCurve.presets.first { $0.name == name })
        #expect(isClose(curve.watts(atMetresPerSecond: 8.9408), to: watts, within: 1e-6))
    }
}
