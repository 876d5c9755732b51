import Quantities
import Strength
import Testing

/// One small export of our own making in each app's layout.
@Suite struct StrengthAppLogTests: StrengthFixtures {
    private let strong = """
        Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,Workout Notes,RPE
        2025-03-14 18:05:00,"Push, then pull",1h 5m,Push Up,W,0,6,0,0,,,
        2025-03-14 18:05:00,"Push, then pull",1h 5m,Push Up,1,0,12,0,0,Slow,,8.5
        2025-03-14 18:05:00,"Push, then pull",1h 5m,Push Up,2,0,12,0,0,,,
        2025-03-14 18:05:00,"Push, then pull",1h 5m,Pull Up,1,10,5,0,0,,,
        2025-03-16 07:00:00,Core,12m,Plank,1,0,0,0,75,,,
        """

    private let hevy = """
        title,start_time,end_time,exercise_title,exercise_notes,set_index,set_type,weight_lbs,reps,distance_miles,\
        duration_seconds,rpe
        Late,"31 Dec 2025, 23:40","1 Jan 2026, 00:25",Goblet Squat,Deep,0,warmup,35,10,,,
        Late,"31 Dec 2025, 23:40","1 Jan 2026, 00:25",Handstand Hold,,0,normal,,,,40,9
        Late,"31 Dec 2025, 23:40","1 Jan 2026, 00:25",Walking,,0,normal,,,1.5,1800,
        """

    private let fitNotes = """
        Date,Exercise,Category,Weight,Weight Unit,Reps,Distance,Distance Unit,Time,Comment
        2025-06-01,Pull Ups,Back,0.0,kgs,7,,,,
        2025-06-01,Deadlift,Back,82.5,kgs,5,,,,Belt
        2025-06-02,Rowing,Cardio,,,,2000.0,m,0:08:05,
        """

    private let own = """
        \u{FEFF}Date,Clock,"UTC Offset s",Exercise,"Exercise ID","Set Type",Side,Reps,Seconds,Weight,"Weight Unit",\
        Distance,"Distance Unit",RPE,Notes,"Workout Name","Workout Duration","Set ID","Imported As"\r
        2026-12-31,0:05:09,-28800,"Uneven push-up",push-up-7,warmup,left,4,,,,,,,,,,first,\r
        2026-12-31,24:30:00,,Curl,,normal,,8,,-12.5,kg,,,7,'=sore,Evening,1500,second,Curl\r

        """

    @Test func eachAppIsKnownByItsColumns() throws {
        let unknown = "Date,Exercise,Reps\n2025-01-01,Dip,5"
        let apps = try [strong, hevy, fitNotes, own, unknown].map { try StrengthLog(text: $0).app }
        #expect(apps == ["strong", "hevy", "fitnotes", "paincave", "other"])
    }

    @Test func aStrongExportGivesItsSets() throws {
        let sets = try StrengthLog(text: strong).sets
        #expect(sets.map(\.step?.id) == ["push-up-5", "push-up-5", "push-up-5", "pull-up-5", "plank-3"])
        #expect(sets.map(\.writtenName) == ["Push Up", "Push Up", "Push Up", "Pull Up", "Plank"])
        #expect(sets.map(\.reps) == [6, 12, 12, 5, nil])
        #expect(sets.map(\.seconds) == [nil, nil, nil, nil, 75])
        #expect(sets.map(\.isWarmUp) == [true, false, false, false, false])
        #expect(sets.map(\.details.weight) == [nil, nil, nil, 10, nil])
        #expect(sets.map(\.details.effort) == [nil, 8.5, nil, nil, nil])
        #expect(sets.map(\.details.note) == [nil, "Slow", nil, nil, nil])
    }

    @Test func aStrongExportGivesItsWorkouts() throws {
        let sessions = try StrengthSession.grouping(StrengthLog(text: strong).sets)
        #expect(sessions.map(\.day.iso) == ["2025-03-14", "2025-03-16"])
        #expect(sessions.map(\.title) == ["Push, then pull", "Core"])
        #expect(sessions.map(\.clock) == [65_100, 25_200])
        #expect(sessions.map(\.seconds) == [3900, 720])
    }

    @Test func equalRowsGetIDsOfTheirOwnThatALongerExportKeeps() throws {
        let ids = try StrengthLog(text: strong).sets.map(\.id)
        let longer = try StrengthLog(text: strong + "\n2025-03-18 07:00:00,Core,9m,Plank,1,0,0,0,80,,,")
        #expect(Set(ids).count == 5)
        #expect(longer.sets.dropLast().map(\.id) == ids)
    }

    @Test func aGermanStrongExportHasSemicolonsAndDecimalCommas() throws {
        let text = """
            Datum;Dauer;Name der Übung;Reihenfolge festlegen;Gewicht (kg);Wiederh.;Sekunden
            14.03.2025 18:05;45min;Kreuzheben;1;82,5;5;0
            """
        let set = try #require(try StrengthLog(text: text).sets.first)
        #expect(set.day == day("2025-03-14"))
        #expect(set.reps == 5)
        #expect(set.details.weight == 82.5)
        #expect(set.details.weightUnit == "kg")
        #expect(set.details.workoutSeconds == 2700)
    }

    @Test func aHevyExportTakesItsUnitsFromItsHeadings() throws {
        let sets = try StrengthLog(text: hevy).sets
        #expect(sets.map(\.step?.id) == [nil, "handstand-push-up-3", nil])
        #expect(sets.map(\.isWarmUp) == [true, false, false])
        #expect(sets.map(\.seconds) == [nil, 40, 1800])
        #expect(sets.map(\.details.weight) == [35, nil, nil])
        #expect(sets.map(\.details.weightUnit) == ["lbs", nil, nil])
        #expect(sets.map(\.details.distance) == [nil, nil, 1.5])
        #expect(sets.map(\.details.distanceUnit) == [nil, nil, "miles"])
    }

    @Test func aHevyWorkoutThatEndsPastMidnightKeepsItsDay() throws {
        let sessions = try StrengthSession.grouping(StrengthLog(text: hevy).sets)
        #expect(sessions.map(\.day.iso) == ["2025-12-31"])
        #expect(sessions.map(\.seconds) == [2700])
    }

    @Test func aFitNotesExportHasUnitColumnsAndNoTimesOfDay() throws {
        let sets = try StrengthLog(text: fitNotes).sets
        #expect(sets.map(\.step?.id) == ["pull-up-5", nil, nil])
        #expect(sets.map(\.clock) == [nil, nil, nil])
        #expect(sets.map(\.seconds) == [nil, nil, 485])
        #expect(sets.map(\.details.weight) == [nil, 82.5, nil])
        #expect(sets.map(\.details.weightUnit) == [nil, "kgs", nil])
        #expect(sets.map(\.details.distanceUnit) == [nil, nil, "m"])
        #expect(sets.map(\.details.note) == [nil, "Belt", nil])
    }

    @Test func ourOwnExportGivesIDsSidesAndClocks() throws {
        let sets = try StrengthLog(text: own).sets
        #expect(sets.map(\.id) == ["first", "second"])
        #expect(sets.map(\.step?.id) == ["push-up-7", nil])
        #expect(sets.map(\.writtenName) == ["", "Curl"])
        #expect(sets.map(\.side) == [.left, nil])
        #expect(sets.map(\.clock) == [309, 88_200])
        #expect(sets.map(\.utcOffset) == [-28_800, nil])
        #expect(sets.map(\.details.weight) == [nil, -12.5])
        #expect(sets.map(\.details.note) == [nil, "=sore"])
    }

    @Test func ourOwnExportOfTheFirstReleaseGivesTheSameSets() throws {
        let older = own.replacing(",\"Imported As\"", with: "").replacing("first,", with: "first")
        #expect(
            try StrengthLog(text: older.replacing("second,Curl", with: "second")).sets == StrengthLog(text: own).sets)
    }

    @Test func ourOwnExportIsWrittenAgainToTheByte() throws {
        let sets = try StrengthLog(text: own).sets
        #expect(StrengthLog.csv(of: sets, catalogue: .english) == own)
    }
}
