import Logbook
import People
import Quantities
import Riding
import Seams
import Sensors
import Strength
import Testing

@Suite struct SettingsMigrationTests {
    /// With a value for every key that the first release knew.
    private static let everySetting = """
        {"curve":{"cube":0.0073,"linear":3.6,"name":"My own","square":-0.25},"difficultyPercent":0,\
        "doublesMeter":true,"exportFolder":"/rides/Zoë","exportFolderSince":1798000000,"maximumHeartRate":177,\
        "preferredSources":{"heart_rate":{"device":"strap","sensor":"Heart rate"},\
        "power":{"device":"wheel","sensor":"Estimated from speed"}},"restingHeartRate":44,\
        "strength":{"days":{"1":["squat","push-up"],"6":["handstand-push-up"]},"hasBar":false,\
        "open":{"day":"2026-12-31","exercises":["squat-3","push-up-1"],"levels":[2,1],"startedAt":1798696000},\
        "places":{"handstand-push-up":{"level":2,"step":10},"squat":{"level":3,"step":4}},"restSeconds":45},\
        "training":"strength","units":"imperial","weekStart":6,"wheelMillimetres":2096}
        """

    private let old: Release1Folder

    init() throws {
        old = try Release1Folder()
    }

    private static var expected: Settings {
        let routines = [
            Routine(on: .tuesday, ladders: [.squat, .pushUp]), Routine(on: .sunday, ladders: [.handstand]),
        ]
        var plan = StrengthPlan(routines: routines, hasBar: false)
        plan.restSeconds = 45
        plan.move(to: Rung(LadderStep(.squat, number: 4), .progression))
        plan.move(to: Rung(LadderStep(.handstand, number: 10), .intermediate))

        var settings = Settings()
        settings.units = .imperial
        settings.training = .strength
        settings.weekStart = .sunday
        settings.strength = plan
        settings.maximumHeartRate = 177
        settings.restingHeartRate = 44
        settings.wheelMillimetres = 2096
        settings.curve = TrainerCurve(name: "My own", linear: 3.6, square: -0.25, cube: 0.0073)
        settings.doublesMeter = true
        settings.difficultyPercent = 0
        settings.exportFolder = ExportFolder(path: "/rides/Zoë", since: 1_798_000_000)
        settings.preferredSources = [
            .heartRate: SourceID(device: "strap", protocolID: SensorProtocol.heartRate.id),
            .power: SourceID(device: "wheel", protocolID: SourceID.estimateID),
        ]
        return settings
    }

    private func secondPersonsSettings(in home: Home) throws -> Settings {
        try home.logbook("Sample").person.settings
    }

    @Test func everySettingKeepsItsValue() throws {
        try old.setSettings(ofPerson: 2, to: Self.everySetting)
        let home = try old.open()
        #expect(try secondPersonsSettings(in: home) == Self.expected)
        #expect(home.log.all == [])
    }

    @Test func whatWasNeverChosenStaysUnchosen() throws {
        #expect(try secondPersonsSettings(in: old.open()) == Settings())
    }

    @Test func anOpenWorkoutKeepsTheRungsThatItBeganOn() throws {
        try old.setSettings(ofPerson: 2, to: Self.everySetting)
        let home = try old.open()
        let now = LocalTime(unixTime: 1_798_696_600, utcOffset: 0)
        let rungs = [Rung(LadderStep(.squat, number: 3), .intermediate), Rung(LadderStep(.pushUp, number: 1))]
        let workout = OpenWorkout(
            day: Day(number: 20_818), startedAt: 1_798_696_000, assignments: rungs.map(Assignment.init))
        #expect(try home.logbook("Sample").strength.workout.underWay(now: now) == workout)
        #expect(try home.logbook("Me").strength.workout.underWay(now: now) == nil)
    }

    @Test(
        arguments: [
            (#""imperial""#, #""furlongs""#, .units),
            (#""training":"strength""#, #""training":["rowing"]"#, .training),
            (#""weekStart":6"#, #""weekStart":9"#, .weekStart),
            (#""weekStart":6"#, #""weekStart":"sunday""#, .weekStart),
            (#""difficultyPercent":0"#, #""difficultyPercent":"hard""#, .difficulty),
            ("177", "1e300", .maximumHeartRate),
            (#""linear":3.6"#, #""linear":"steep""#, .trainerCurve),
            (#""device":"strap""#, #""device":7"#, .preferredSources),
            (#"["squat","push-up"]"#, #"["squat","curl"]"#, .strengthPlan),
            (#""squat-3""#, #""curl-3""#, .openWorkout),
            ("1798696000", #""noon""#, .openWorkout),
        ] as [(String, String, UnreadableRecord.Setting)]
    )
    func anUnknownValueCostsOnlyItself(known: String, unknown: String, lost: UnreadableRecord.Setting) throws {
        try old.setSettings(ofPerson: 2, to: Self.everySetting.replacing(known, with: unknown))
        let home = try old.open()
        let second = try home.logbook("Sample")
        let workout = try second.strength.workout.underWay(now: LocalTime(unixTime: 1_798_696_600, utcOffset: 0))

        #expect(try secondPersonsSettings(in: home) == Self.expected.without(lost))
        #expect((workout == nil) == (lost == .openWorkout))
        #expect(try home.logbook("Me").person.settings.maximumHeartRate == 185)
        #expect(home.household.unreadableRecords == [.setting(lost, of: second.person.id)])
        #expect(home.log.all.count == 1)
    }

    @Test func settingsThatAreNoJSONCostNobodyElseTheirs() throws {
        try old.setSettings(ofPerson: 2, to: #"{"units":"imp"#)
        let home = try old.open()
        #expect(try secondPersonsSettings(in: home) == Settings())
        #expect(try home.logbook("Me").person.settings.restingHeartRate == 50)
        #expect(home.household.unreadableRecords == [.setting(.all, of: PersonID(rawValue: 2))])
    }
}

extension Settings {
    fileprivate func without(_ setting: UnreadableRecord.Setting) -> Settings {
        var rest = self
        switch setting {
        case .all: rest = Settings()
        case .units: rest.units = nil
        case .training: rest.training = nil
        case .weekStart: rest.weekStart = nil
        case .maximumHeartRate: rest.maximumHeartRate = nil
        case .thresholdHeartRate: rest.thresholdHeartRate = nil
        case .restingHeartRate: rest.restingHeartRate = nil
        case .wheelSize: rest.wheelMillimetres = nil
        case .difficulty: rest.difficultyPercent = nil
        case .trainerCurve: rest.curve = nil
        case .preferredSources: rest.preferredSources = nil
        case .strengthPlan: rest.strength = nil
        case .openWorkout: break
        }
        return rest
    }
}
