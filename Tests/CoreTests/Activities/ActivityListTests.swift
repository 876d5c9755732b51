import Activities
import Quantities
import Testing
import TextFormats

@Suite struct ActivityListTests {
    /// The first 44 of Strava's columns. Those that matter by neither name nor place are left blank.
    private static let english: [Int: String] = [
        0: "Activity ID", 1: "Activity Date", 2: "Activity Name", 3: "Activity Type", 4: "Activity Description",
        5: "Elapsed Time", 6: "Distance", 12: "Filename", 15: "Elapsed Time", 16: "Moving Time", 17: "Distance",
        31: "Average Heart Rate", 34: "Calories", 43: "Perceived Exertion",
    ]
    private static let german: [Int: String] = [
        0: "Aktivitäts-ID", 1: "Aktivitätsdatum", 5: "Verstrichene Zeit", 6: "Distanz", 12: "Dateiname",
        15: "Verstrichene Zeit", 17: "Distanz",
    ]

    private func list(_ rows: [Int: String]...) -> ActivityList {
        let lines = rows.map { row in CSV.line((0..<44).map { row[$0] ?? "" }) }
        return ActivityList(csv: lines.joined())
    }

    @Test(arguments: [english, german])
    func rowWithAFileGivesAnEntry(headings: [Int: String]) throws {
        let list = list(headings, [0: "7", 2: "Hill", 3: "Lauf", 4: "Wet", 12: "activities/7.fit.gz", 43: "6.0"])
        let entry = try #require(list.entries["activities/7.fit.gz"])
        #expect(entry.title == "Hill")
        #expect(entry.notes == "Wet")
        #expect(entry.effort == 6)
        #expect(entry.sport == .running)
        #expect(list.withoutFiles.isEmpty)
    }

    @Test(arguments: [english, german])
    func rowWithoutAFileGivesAnActivity(headings: [Int: String]) throws {
        let row = [
            0: "7", 1: "04.03.2025, 18:00:00", 2: "Spin class", 3: "Ride", 4: "Loud", 5: "3000", 6: "21,00",
            15: "3000.0", 16: "2700.0", 17: "21004.5", 31: "141.0", 34: "480.0", 43: "7.0",
        ]
        let activity = try #require(list(headings, row).withoutFiles.first)
        #expect(activity.header.localStart.iso == "2025-03-04T18:00:00Z")
        #expect(!activity.header.isOffsetKnown)
        #expect(activity.header.title == "Spin class")
        #expect(activity.header.notes == "Loud")
        #expect(activity.header.effort == 7)
        #expect(activity.header.sport == .cycling)
        #expect(activity.summary.recordedSeconds == 2700)
        #expect(activity.summary.metres == 21_004.5)
        #expect(activity.summary.meanHeartRate == 141)
        #expect(activity.summary.kilocalories == 480)
    }

    @Test func olderShortLayoutIsReadAfterASpreadsheetSavedIt() {
        let list = ActivityList(
            csv: """
                ID;Date;Nom;Type;Description;Temps écoulé;Distance;Trajet;Matériel;Nom du fichier
                1;4 mars 2025, 18:00:00;Le soir;Vélo virtuel;;120;0,95;false;;activities/1.gpx
                2;5 mars 2025, 18:00:00;Tapis;Course à pied;;1800;5,25;false;;
                3;6 mars 2025, 18:00:00;Piscine;Natation;;1800;1 500;false;;
                """
        )
        #expect(list.entries["activities/1.gpx"]?.sport == .cycling)
        #expect(list.withoutFiles.map(\.summary.metres) == [5250, nil])
        #expect(list.withoutFiles.map(\.summary.recordedSeconds) == [1800, 1800])
    }

    @Test func ourOwnHeadingsAreRead() throws {
        let list = ActivityList(
            csv: """
                Activity Date,Activity Name,Activity Type,Activity Description,Perceived Exertion,Filename
                2025-03-04T18:00:00Z,'=Erg,rowing,,11,activities/a.fit
                """
        )
        let entry = try #require(list.entries["activities/a.fit"])
        #expect(entry.title == "=Erg")
        #expect(entry.sport == .rowing)
        #expect(entry.effort == nil)
    }

    @Test(arguments: [
        "Oct 4, 2025, 6:05:09 PM",
        "Oct 4, 2025, 6:05:09\u{202F}PM",
        "4 Oct 2025, 18:05:09",
        "04.10.2025, 18:05:09",
        "04/10/2025, 18:05:09",
        "4 oct. 2025 à 18:05:09",
        "4 oct 2025, 6:05:09 p. m.",
        "4 ott 2025, 18:05:09",
        "4 okt 2025, 18:05:09",
        "4 de out. de 2025 18:05:09",
        "4 Okt 2025, 18.05.09",
        "4 paź 2025, 18:05:09",
        "4 окт. 2025 г., 18:05:09",
        "2025/10/04 18:05:09",
        "2025年10月4日 下午6:05:09",
        "2025. 10. 4. 오후 6:05:09",
    ])
    func dateIsReadInEachLanguage(date: String) {
        let activities = list(Self.german, [0: "7", 1: date, 5: "60"]).withoutFiles
        #expect(activities.map(\.header.localStart.iso) == ["2025-10-04T18:05:09Z"])
    }

    @Test(arguments: [("3/4/2025 18:00", "60"), ("4 Foo 2025, 18:00:00", "60"), ("Mar 4, 2025, 6:00:00 PM", "0")])
    func rowWithoutASureDateOrATimeIsLeftOutWithAWarning(date: String, seconds: String) {
        let list = list(Self.english, [0: "7", 1: date, 5: seconds])
        #expect(list.withoutFiles.isEmpty)
        #expect(list.warnings.first?.contains("the first on line 2") == true)
    }

    private static let sports: [(String, Sport?)] = [
        ("Virtual Ride", .cycling), ("VirtualRide", .cycling), ("Virtuelle Radfahrt", .cycling), ("Carrera", .running),
        ("Weight Training", .strength), ("Wandeling", .walking), ("Nordic Ski", .other), ("Pyöräily", nil), ("", nil),
    ]

    @Test(arguments: sports)
    func sportIsKnownOrNil(word: String, sport: Sport?) {
        let list = list(Self.german, [0: "7", 3: word, 12: "activities/7.gpx"])
        #expect(list.entries.values.map(\.sport) == [sport])
    }

    @Test func anotherTableGivesNothing() {
        let list = ActivityList(csv: "Activity Type,Date,Favorite,Title\nCycling,2025-03-04 18:00:00,false,Home\n")
        #expect(list.entries.isEmpty)
        #expect(list.withoutFiles.isEmpty)
        #expect(list.warnings.isEmpty)
    }
}
