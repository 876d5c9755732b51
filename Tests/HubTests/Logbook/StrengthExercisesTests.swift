import Exchange
import Logbook
import Quantities
import Strength
import TestSupport
import Testing

@Suite struct StrengthExercisesTests {
    private let home: Home
    private let strength: StrengthTraining

    init() throws {
        home = try Home()
        strength = try home.logbook().strength
    }

    /// Each row is the day of February, the name, the weight and the reps.
    private func importStrong(_ rows: String...) throws {
        let lines = rows.map { "2026-02-\($0)" }
        let text = ["Date,Exercise Name,Weight,Reps"] + lines
        try home.logbook().importFiles(named: [("strong.csv", Array(text.joined(separator: "\n").utf8))])
    }

    private func add(_ name: String, isTimed: Bool = false) throws -> Exercise {
        try strength.exercises.add(ExerciseDraft(name: name, isTimed: isTimed, isPerSide: false))
    }

    private func records(of name: String) throws -> [Performance] {
        let id = try strength.exercises.exercise(named: name).id
        return try strength.journal.history(of: id, page: 1).summary?.records.bests ?? []
    }

    @Test func anImportJoinsAnOwnExerciseOfItsName() throws {
        let own = try add("Ring row")
        try importStrong("10,RING ROW,0,8", "11,Ring-Row,0,9")
        #expect(try strength.allSets().map(\.exercise) == [own, own])
    }

    @Test func aNameIsGivenOnce() throws {
        let first = try add("Ring row")
        #expect(try add(" ring  ROW ") == first)
        #expect(refusal { try add("Ring row", isTimed: true) }?.contains("another kind") == true)
        #expect(try add("Full push-up").step?.id == "push-up-5")
        #expect(refusal { try add(" \n") } == "Give the exercise a name.")
    }

    @Test func aRenamedExerciseKeepsItsSetsAndItsImports() throws {
        try importStrong("10,Bnech,60,8")
        let id = try strength.exercises.exercise(named: "Bnech").id
        try strength.exercises.change(id, to: ExerciseDraft(name: "Bench", isTimed: false, isPerSide: false))
        try importStrong("11,Bnech,65,8")
        #expect(try strength.allSets().map(\.exercise.ownName) == ["Bench", "Bench"])
        #expect(try add("Bnech").id != id)
    }

    @Test func weightedPullUpsAreOnTheLadderAndChinUpsAreNot() throws {
        try importStrong("10,Chin Up,0,15", "10,Pull Up,0,9", "10,Pull Up,10,6", "11,Pull Up (Weighted),22.5,5")
        #expect(try records(of: "pull-up-5").map(\.amount) == [9, 6, 5])
        #expect(try records(of: "Chin up").map(\.amount) == [15])
        #expect(try strength.journal.ladderProgress().climbs[.pullUp]?.map(\.height) == [5.9, 5.5])
    }

    @Test func anAssistedExercisesWeightIsHelp() throws {
        try importStrong("10,Pull Up (Assisted),40,8", "11,Pull Up (Assisted),30,8")
        #expect(try records(of: "Pull Up (Assisted)").map(\.kilograms) == [-30])
    }

    @Test func aWeightWithNoUnitStaysWhatItWasWhenTheUnitsChange() throws {
        func use(_ units: UnitSystem) throws {
            var command = UpdateProfile(today: Day(number: 20_600))
            command.units = units
            try home.logbook().profile.update(command)
        }
        try use(.imperial)
        try importStrong("10,Bench,100,8")
        try use(.metric)
        #expect(try strength.allSets().map(\.kilograms) == [45.359])

        let imports = try home.logbook().pastImports
        _ = try imports.setUndone(true, #require(try imports.lastNotUndone()))
        #expect(try strength.exercises.listing().own == [])
        try importStrong("10,Bench,100,8")
        #expect(try strength.allSets().map(\.kilograms) == [100])
    }

    @Test func aChangedMatchMovesItsSetsAndLaterImportsFollow() throws {
        try importStrong("10,Klimmzug,0,7", "10,Push Up,0,20")
        _ = try strength.exercises.match("Klimmzug", to: .known("pull-up-5"))
        _ = try strength.exercises.match("Push Up", to: nil)
        try importStrong("11,klimmzug,0,8", "11,Push Up,0,21")
        #expect(try strength.allSets().map(\.step?.id) == ["pull-up-5", nil, "pull-up-5", nil])
        #expect(try records(of: "pull-up-5").map(\.amount) == [8])
        #expect(try records(of: "push-up-5") == [])
    }

    @Test func recordsFollowEveryChangeToASet() throws {
        try importStrong("10,Bench,60,8", "11,Bench,600,8")
        let slip = try #require(try strength.allSets().last)
        var entry = SetEntry(amount: 8)
        entry.weight = AddedWeight(65, in: .metric)
        _ = try strength.edit(EditSet(slip.id, entry, newDay: nil, today: slip.day))
        #expect(try records(of: "Bench").map(\.kilograms) == [65])

        try strength.setDeleted(true, slip.id)
        #expect(try records(of: "Bench").map(\.kilograms) == [60])
    }

    @Test func ourOwnFileCarriesNamesMatchesAndKinds() throws {
        try importStrong("10,Bnech,60,8", "10,Klimmzug,0,7")
        _ = try strength.exercises.match(
            "Bnech", to: .new(ExerciseDraft(name: "Bench", isTimed: false, isPerSide: false)))
        _ = try strength.exercises.match("Klimmzug", to: .known("pull-up-5"))
        let now = LocalTime(unixTime: 1_780_000_000, utcOffset: 0)
        try strength.log(LogSet(add("Dead hang", isTimed: true), SetEntry(amount: 40), timing: .now(now)))

        let other = try home.logbook("Anna")
        try other.importFiles(named: [("sets.csv", Exports(home.logbook()).sets().bytes)])
        #expect(try other.strength.allSets() == strength.allSets())
    }

    @Test(arguments: [("bench", [11]), ("klimm", [10]), ("full pull", [10]), ("100%", []), ("_", [])])
    func aSearchFindsTheDaysOfAnExerciseByAnyOfItsNames(text: String, days: [Int]) throws {
        try importStrong("10,Klimmzug,0,7", "11,Bench,60,8")
        _ = try strength.exercises.match("Klimmzug", to: .known("pull-up-5"))
        let found = try strength.journal.overview(searching: text, page: 1).page.sessions
        #expect(found.map(\.day.date.day) == days)
    }

    @Test func aWeightIsHelpOnlyByTheNameThatItCameWith() throws {
        try importStrong("10,Unassisted Dip,20,8", "10,Band Row (Assisted),10,8")
        let id = try strength.exercises.exercise(named: "Unassisted Dip").id
        try strength.exercises.change(id, to: ExerciseDraft(name: "Assisted dips", isTimed: false, isPerSide: false))
        #expect(try strength.allSets().map(\.kilograms) == [20, -10])
    }

    @Test func aFileOfTheFirstReleaseIsMatchedAsAnUpgradeIs() throws {
        let text = """
            Date,Exercise,Exercise ID,Reps,Weight,Weight Unit,Set ID
            2026-02-10,Chin Up,pull-up-5,15,,,a
            2026-02-10,Pull Up,,5,20,kg,b
            2026-02-10,Full pull-up,pull-up-5,8,,,c
            """
        try home.logbook().importFiles(named: [("sets.csv", Array(text.utf8))])
        #expect(try strength.allSets().map(\.step?.id) == [nil, "pull-up-5", "pull-up-5"])
    }

    @Test func anExerciseWithRepsCannotBecomeTimed() throws {
        try importStrong("10,Bench,60,8")
        let id = try strength.exercises.exercise(named: "Bench").id
        let timed = ExerciseDraft(name: "Bench", isTimed: true, isPerSide: false)
        #expect(refusal { try strength.exercises.change(id, to: timed) }?.contains("counted in reps") == true)
    }

    @Test func repsCannotBeMatchedToAHold() throws {
        try importStrong("10,Bench,60,8")
        #expect(refusal { try strength.exercises.match("Bench", to: .known("plank-3")) } != nil)
    }
}
