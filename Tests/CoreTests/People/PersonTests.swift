import Activities
import People
import Quantities
import Riding
import Sensors
import TestSupport
import Testing

@Suite struct PersonTests {
    private let person = Person(
        id: PersonID(rawValue: 1),
        uid: "zoe",
        name: "Zoë",
        settings: Settings(),
        ftp: Watts(250),
        weightKilograms: 61
    )
    private let newcomer = Person(
        id: PersonID(rawValue: 2),
        uid: "new",
        name: "Me",
        settings: Settings(),
        ftp: nil,
        weightKilograms: nil
    )

    @Test func aTypedNameBecomesOneLine() throws {
        #expect(try Person.name(typed: "  Mary\n\tAnn ") == "Mary Ann")
    }

    @Test func aNamesLengthIsCountedInLetters() throws {
        let name = String(repeating: "e\u{301}", count: 40)
        #expect(try Person.name(typed: name) == name)
    }

    @Test(arguments: ["", " \n", String(repeating: "a", count: 41)])
    func anEmptyOrLongNameIsRefused(text: String) {
        #expect(refusal { try Person.name(typed: text) } == "A name needs 1 to 40 letters.")
    }

    @Test(arguments: [("ZOË", true), ("zoë", true), ("Zoe", false)])
    func letterCaseTellsNoNamesApart(name: String, isSame: Bool) {
        #expect(person.isCalled(name) == isSame)
    }

    @Test(
        arguments: [(260, .live, -3, -3), (240, .live, 1, 0), (250, .live, 0, nil), (260, .simulated, 0, nil)]
            as [(Int, Origin, Int, Int?)]
    )
    func aRealTestsNewResultHoldsFromItsDayOrToday(watts: Int, origin: Origin, riddenOn: Int, from: Int?) {
        let ride = Diary.header(at: Diary.time(day: riddenOn), origin: origin)
        #expect(person.dayToAdopt(Watts(watts), testedIn: ride, today: Diary.day(0)) == from.map(Diary.day))
    }

    @Test func aNewcomerGetsTheUsualChoices() {
        #expect(newcomer.isNew)
        #expect(newcomer.ftpForTargets == Watts(200))
        #expect(newcomer.units == .metric)
        #expect(newcomer.weekStart == .monday)
        #expect(newcomer.kit == Kit())
    }

    @Test func whatAPersonHasChosenHolds() {
        var person = person
        person.settings.units = .imperial
        person.settings.weekStart = .sunday
        #expect(!person.isNew)
        #expect(person.ftpForTargets == Watts(250))
        #expect(person.units == .imperial)
        #expect(person.weekStart == .sunday)
    }

    @Test(
        arguments: [(nil, true, true), (.both, true, true), (.bike, true, false), (.strength, false, true)]
            as [(Training?, Bool, Bool)]
    )
    func aPersonDoesBothUnlessTheyPickOne(training: Training?, rides: Bool, lifts: Bool) {
        var person = person
        person.settings.training = training
        #expect(person.rides == rides)
        #expect(person.lifts == lifts)
    }

    @Test func theKitFollowsTheSettingsAndTheWeight() {
        var person = person
        person.settings.wheelMillimetres = 2096
        person.settings.curve = TrainerCurve.presets[0]
        person.settings.doublesMeter = true
        person.settings.difficultyPercent = 80
        #expect(person.kit.equipment == Equipment(wheelMillimetres: 2096, riderKilograms: 61))
        #expect(person.kit.curve == TrainerCurve.presets[0])
        #expect(person.kit.doublesMeter == true)
        #expect(person.kit.difficultyPercent == 80)
    }
}
