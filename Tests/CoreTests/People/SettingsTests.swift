import People
import Quantities
import Riding
import Sensors
import Strength
import Testing

@Suite struct SettingsTests {
    /// Everything is chosen, and no choice is the same in variant 0 as in variant 1.
    private func settings(variant: Int) -> Settings {
        let isFirst = variant == 0
        var settings = Settings()
        settings.units = isFirst ? .metric : .imperial
        settings.training = isFirst ? .bike : .both
        settings.weekStart = isFirst ? .monday : .sunday
        settings.strength = StrengthPlan(routines: RoutinePreset.ready[variant].routines, hasBar: isFirst)
        settings.maximumHeartRate = 180 + variant
        settings.thresholdHeartRate = 160 + variant
        settings.restingHeartRate = 50 + variant
        settings.wheelMillimetres = 2100 + variant
        settings.curve = TrainerCurve.presets[variant]
        settings.doublesMeter = !isFirst
        settings.difficultyPercent = variant
        settings.exportFolder = ExportFolder(path: "/rides", since: variant)
        settings.preferredSources = isFirst ? [:] : [.power: SourceID(device: "bike", protocolID: "ftms")]
        return settings
    }

    /// So that a new setting cannot be left out of the tests below.
    @Test func theSampleLeavesNothingUnchosen() {
        let fields = Mirror(reflecting: settings(variant: 0)).children
        let unchosen = fields.filter { Mirror(reflecting: $0.value).children.isEmpty }
        #expect(unchosen.compactMap(\.label) == [])
    }

    @Test func whatIsLackingIsTaken() {
        #expect(Settings().completed(from: settings(variant: 1)) == settings(variant: 1))
    }

    @Test func whatIsChosenStaysEvenIfItIsZeroOrFalse() {
        #expect(settings(variant: 0).completed(from: settings(variant: 1)) == settings(variant: 0))
    }
}
