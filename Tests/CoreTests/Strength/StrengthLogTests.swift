import Quantities
import Strength
import TestSupport
import Testing

@Suite struct StrengthLogTests: StrengthFixtures {
    private let header = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds\n"

    private func log(onDates dates: [String]) -> String {
        header + dates.map { "\($0),A,1h 5m,Push Up,1,0,12.0,0,0\n" }.joined()
    }

    private func firstSet(in text: String) throws -> LoggedSet {
        try #require(try StrengthLog(text: text).sets.first)
    }

    /// Empty if the text is read.
    private func refusal(of text: String) -> String {
        do {
            _ = try StrengthLog(text: text)
            return ""
        } catch {
            return error.description
        }
    }

    @Test(arguments: [
        "2025-03-14 18:05:00",
        "2025-03-14T18:05:00",
        "2025-03-14 6:05:00\u{202F}pm",
        "14.03.2025 18:05",
        "14/03/2025 18:05",
        "3/14/25 18:05",
        "\"14 Mär 2025, 18:05\"",
        "\"14 mars 2025, 18:05\"",
        "\"Mar 14, 2025, 6:05 PM\"",
    ])
    func everySpellingOfADateGivesTheSameSet(date: String) throws {
        let set = try firstSet(in: "My log\n\n" + log(onDates: [date]))
        #expect(set.day == day("2025-03-14"))
        #expect(set.clock == 65_100)
        #expect(set.step?.id == "push-up-5")
        #expect(set.details.workoutSeconds == 3900)
    }

    @Test(arguments: [("14/4/2025", "2025-04-03"), ("4/14/2025", "2025-03-04")])
    func oneClearDateSettlesTheOrderOfTheOthers(clearDate: String, wanted: String) throws {
        #expect(try firstSet(in: log(onDates: ["3/4/2025", clearDate])).day == day(wanted))
    }

    @Test func anAmbiguousDateIsRefusedByName() {
        #expect(refusal(of: log(onDates: ["3/4/2025"])).contains("3/4/2025"))
    }

    @Test func datesInBothOrdersAreRefused() {
        #expect(refusal(of: log(onDates: ["14/4/2025", "4/14/2025"])).contains("could come first"))
    }

    @Test func aTableWithoutRepsIsNoLog() {
        #expect(refusal(of: "Date,Exercise\n2025-03-14,Dip").hasPrefix("It is not a strength log"))
    }

    @Test(arguments: [
        ("45", 45),
        ("1:30", 90),
        ("1:00:05", 3605),
        ("1h 5m", 3900),
        ("2 min 5 sec", 125),
        ("12:00:45 AM", 45),
        ("1:00:00 PM", 46_800),
    ])
    func aTimeIsReadInEachSpelling(cell: String, seconds: Int) throws {
        #expect(try firstSet(in: "Date,Exercise,Reps,Time\n2025-03-14,Plank,,\(cell)").seconds == seconds)
    }

    @Test(arguments: [
        (",", "1,250", 1250.0),
        (",", "1,250.5", 1250.5),
        (",", "1,25", 1.25),
        (",", "0,250", 0.25),
        (";", "1,250", 1.25),
        (";", "1.250,5", 1250.5),
    ])
    func aCommaGroupsThousandsOrMarksDecimals(separator: String, cell: String, distance: Double) throws {
        let rows = [["Date", "Exercise", "Reps", "Distance"], ["2025-03-14", "Carry", "", "\"\(cell)\""]]
        let text = rows.map { $0.joined(separator: separator) }.joined(separator: "\n")
        #expect(try firstSet(in: text).details.distance == distance)
    }

    @Test func everyRowThatIsNoSetIsListedAndLookAlikesKeepTheirNames() throws {
        let rows = """
            2025-03-14,A,5m,Push Up,Rest Timer,0,0,0,90
            2025-03-14,A,5m,Push Up,1,0,many,0,0
            2025-03-14,A,5m,Pull Up (Assisted),W,20,5,0,0
            2025-03-14,A,5m,Push Up,1,10,5,0,0
            soon,A,5m,Push Up,1,0,5,0,0
            """
        let log = try StrengthLog(text: header + rows)
        let reasons = [
            "Line 2: \"rest timer\" is not a set.",
            "Line 3: \"many\" makes no sense under \"Reps\".",
            "Line 6: \"soon\" is not a date.",
        ]
        #expect(log.skipped == reasons)
        #expect(log.sets.map(\.step) == [nil, step("push-up-5")])
        #expect(log.sets.map(\.isWarmUp) == [true, false])
    }

    @Test func aLogThatWasTypedOverInASpreadsheetIsTheSameLog() throws {
        let header = "Date;Workout Name;Exercise Name;Set Order;Weight (kg);Reps\n"
        let cleanRows = """
            2026-01-01 18:00;Legs;Farmer's Walk;1;19,5;8
            2026-01-01 18:00;Legs;Farmer's Walk;2;20;8
            """
        let typedRows = """
            46023,75;Legs;Farmer’s walk;1;19,5 kg;8
            46023,75;LEGS.;Farmer's Walk;2;２０;8
            """
        let clean = try StrengthLog(text: header + cleanRows).sets
        let typed = try StrengthLog(text: header + typedRows).sets
        #expect(typed.map(\.id) == clean.map(\.id))
        #expect(typed.map(\.details.weight) == [19.5, 20])
        #expect(StrengthSession.grouping(typed).count == 1)
    }

    @Test func ourCSVReadsBackWithoutLoss() throws {
        let sets = awkwardSets()
        let csv = StrengthLog.csv(of: sets, catalogue: .english)
        #expect(try StrengthLog(text: csv).sets == sets)
    }

    @Test(arguments: ["=", "+", "@", "-x"])
    func noCellOfOurCSVBeginsLikeAFormula(opening: String) {
        let csv = StrengthLog.csv(of: awkwardSets(), catalogue: .english)
        #expect(!csv.contains("," + opening))
        #expect(!csv.contains(",\"" + opening))
    }

    @Test func mutatedLogsNeverTrapAndKeepToTheLimits() {
        let rows = """
            2025-03-14 18:05:00,"A",1h 5m,Push Up,1,0,12,0,0:00:45
            14/3/25 6:05 pm,B,30s,Plank,W,1.5,,2,60
            """
        let bytes = Array((header + rows).utf8)
        var random = SeededRandom(seed: 8)
        var reps: [Int] = []
        for _ in 0..<1500 {
            let text = String(decoding: bytes.mutated(using: &random), as: UTF8.self)
            guard let log = try? StrengthLog(text: text) else { continue }
            reps += log.sets.compactMap(\.reps)
        }
        #expect(!reps.isEmpty)
        #expect(reps.allSatisfy { $0 <= LoggedSet.mostReps })
    }

    /// Their texts would trouble a CSV writer or a spreadsheet.
    private func awkwardSets() -> [LoggedSet] {
        let texts = ["=1+1", "+x", "-x", "@x", "'quoted", "a,\"b\";c", "💪 é", "'=x", "\"", "a\",b"]
        var random = SeededRandom(seed: 5)
        return (0..<200).map { index in
            var set = LoggedSet(
                id: SetID(rawValue: "id\(index)"), day: Day(number: 20_000 + index), exercise: Exercise(ownName: "Dip"))
            if index.isMultiple(of: 2) {
                set.exercise = LadderStep.all[Int.random(in: LadderStep.all.indices, using: &random)].exercise
            } else {
                set.writtenName = texts.randomElement(using: &random) ?? ""
                set.exercise = Exercise(ownName: "\(set.writtenName) \(index)", isPerSide: index.isMultiple(of: 5))
            }
            if !index.isMultiple(of: 3) {
                // Large divisors bring clocks into the day's first minutes.
                let divisor = index % 7 * 30 + 1
                set.clock = Int.random(in: 0..<100_000, using: &random) / divisor
                set.utcOffset = -28_800
            }
            set.reps = index + 1
            set.seconds = index.isMultiple(of: 4) ? 45 : nil
            set.side = index.isMultiple(of: 5) ? .left : nil
            set.isWarmUp = index.isMultiple(of: 6)
            set.details.weight = -6.803_885_55
            set.details.weightUnit = "kg"
            set.details.workoutSeconds = 3900
            set.details.note = texts[index % texts.count] + "\r\n two "
            set.details.workout = texts.randomElement(using: &random)
            return set
        }
    }
}
