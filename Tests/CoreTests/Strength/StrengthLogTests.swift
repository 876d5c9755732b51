import Quantities
import Strength
import TestSupport
import Testing

private func day(_ text: String) -> Day { Day(iso: text) ?? Day(number: 0) }

@Suite struct StrengthLogTests {
    private let header = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds\n"

    @Test(arguments: [
        "2025-03-14 18:05:00", "2025-03-14 6:05:00\u{202F}pm", "\"14 Mär 2025, 18:05\"", "\"Mar 14, 2025, 6:05 PM\"",
        "14.03.2025 18:05",
        "3/14/25 18:05", "14/03/2025 18:05", "2025-03-14T18:05:00", "\"14 mars 2025, 18:05\"",
    ])
    func everySpellingOfADateGivesTheSameSet(date: String) throws {
        let set = try #require(
            try StrengthLog(text: "My log\n\n" + header + "\(date),A,1h 5m,Push Up,1,0,12.0,0,0").sets.first)
        #expect(
            set.day == day("2025-03-14") && set.clock == 65_100 && set.exercise?.id == "push-up-5"
                && set.details.workoutSeconds == 3900)
    }

    @Test func anAmbiguousDateIsRefusedByName() {
        #expect(
            #expect(throws: Problem.self) { try StrengthLog(text: header + "3/4/2025,A,5m,Push Up,1,0,12,0,0") }?
                .description.contains("3/4/2025") == true)
    }

    @Test func everyRowThatIsNoSetIsListedAndLookAlikesKeepTheirNames() throws {
        let rows = [
            "Push Up,Rest Timer,0,0,0,90", "Push Up,1,0,many,0,0", "Pull Up (Assisted),W,20,5,0,0",
            "Push Up,1,10,5,0,0",
        ]
        let log = try StrengthLog(
            text: header + rows.map { "2025-03-14,A,5m,\($0)\n" }.joined() + "soon,A,5m,Push Up,1,0,5,0,0")
        #expect(log.skipped.map { $0.prefix(7) } == ["Line 2:", "Line 3:", "Line 6:"])
        #expect(log.sets.map(\.exercise) == [nil, nil] && log.sets.map(\.isWarmUp) == [true, false])
    }

    @Test func ourCSVReadsBackWithoutLossAndHoldsNoFormula() throws {
        var random = SeededRandom(seed: 5)
        let texts = ["=1+1", "+x", "-x", "@x", "'quoted", "a,\"b\";c", "💪 é", "'=x", "\"", "a\",b"]
        let sets = (0..<200).map { index in
            var set = LoggedSet(
                id: "id\(index)", day: Day(number: 20_000 + index),
                exercise: index % 2 == 0 ? Exercise.all.randomElement(using: &random) : nil)
            if set.exercise == nil { set.writtenName = texts.randomElement(using: &random) ?? "" }
            (set.clock, set.utcOffset) =
                index % 3 == 0
                ? (nil, nil) : (Int.random(in: 0..<100_000, using: &random) / (index % 7 * 30 + 1), -28_800)
            (set.reps, set.seconds, set.side, set.isWarmUp) = (
                index + 1, index % 4 == 0 ? 45 : nil, index % 5 == 0 ? .left : nil, index % 6 == 0
            )
            (set.details.weight, set.details.weightUnit, set.details.workoutSeconds) = (-6.803_885_55, "kg", 3900)
            (set.details.note, set.details.workout) = (
                texts[index % 10] + "\r\n two ", texts.randomElement(using: &random)
            )
            return set
        }
        let csv = StrengthLog.csv(of: sets, catalogue: .english)
        #expect(try StrengthLog(text: csv).sets == sets)
        #expect(!["=", "+", "@", "-x"].contains { csv.contains("," + $0) || csv.contains(",\"" + $0) })
    }

    @Test func mutatedLogsNeverTrap() {
        var random = SeededRandom(seed: 8)
        let text = Array(
            (header
                + "2025-03-14 18:05:00,\"A\",1h 5m,Push Up,1,0,12,0,0:00:45\n14/3/25 6:05 pm,B,30s,Plank,W,1.5,,2,60")
                .utf8)
        for _ in 0..<1500 {
            let log = try? StrengthLog(text: String(decoding: text.mutated(using: &random), as: UTF8.self))
            #expect(log?.sets.allSatisfy { $0.reps ?? 0 <= LoggedSet.mostReps } != false)
        }
    }
}

@Test func aLogThatWasTypedOverInASpreadsheetIsTheSameLog() throws {
    let header = "Date;Workout Name;Exercise Name;Set Order;Weight (kg);Reps\n"
    let clean = try StrengthLog(
        text: header + "2026-01-01 18:00;Legs;Farmer's Walk;1;19,5;8\n2026-01-01 18:00;Legs;Farmer's Walk;2;20;8")
    let typed = try StrengthLog(
        text: header + "46023,75;Legs;Farmer’s walk;1;19,5 kg;8\n46023,75;LEGS.;Farmer's Walk;2;２０;8")
    #expect(typed.sets.map(\.id) == clean.sets.map(\.id) && typed.sets.map(\.details.weight) == [19.5, 20])
    #expect(StrengthSession.grouping(typed.sets).count == 1)
}
