import Planning
import Quantities
import TestSupport
import Testing
import Workouts

@Suite struct LibraryQueryTests {
    private let listings = [
        listing("tempo hills", seconds: 3600, type: .tempo, stress: 70, riddenOn: 1),
        listing("easy café spin", seconds: 1800, type: .recovery, stress: 15),
        listing("long hills", seconds: 5401, type: .tempo, stress: 110, isFavourite: true, riddenOn: 2),
        listing("free", seconds: 1801, type: .endurance, stress: nil, isFavourite: true),
        listing("base", seconds: 5400, type: .endurance, stress: 60),
    ]

    private func names(where narrow: (inout LibraryQuery) -> Void) -> [String] {
        var query = LibraryQuery()
        narrow(&query)
        return query.results(among: listings).map(\.card.name)
    }

    @Test(
        arguments: [
            (.usual, ["long hills", "free", "tempo hills", "easy café spin", "base"]),
            (.name, ["base", "easy café spin", "free", "long hills", "tempo hills"]),
            (.duration, ["easy café spin", "free", "tempo hills", "base", "long hills"]),
            (.load, ["free", "easy café spin", "base", "tempo hills", "long hills"]),
            (.ridden, ["long hills", "tempo hills", "easy café spin", "free", "base"]),
        ] as [(LibraryQuery.Order, [String])]
    )
    func resultsComeInTheOrderAskedFor(order: LibraryQuery.Order, expected: [String]) {
        #expect(names { $0.order = order } == expected)
    }

    @Test(
        arguments: [
            ("HILL", ["long hills", "tempo hills"]),
            (" hills\tlong ", ["long hills"]),
            ("CAFÉ", ["easy café spin"]),
            ("hills base", []),
            ("b a s e b a s e ninth", ["base"]),
        ] as [(String, [String])]
    )
    func eachOfTheFirstEightWordsMustOccur(text: String, expected: [String]) {
        #expect(names { $0.text = text } == expected)
    }

    @Test(
        arguments: [
            (.upTo30Minutes, ["easy café spin"]),
            (.upTo60Minutes, ["free", "tempo hills"]),
            (.upTo90Minutes, ["base"]),
            (.longer, ["long hills"]),
        ] as [(LibraryQuery.Length, [String])]
    )
    func aWorkoutHasOneLength(length: LibraryQuery.Length, expected: [String]) {
        #expect(names { $0.length = length } == expected)
    }

    @Test(
        arguments: [
            ("sweetspot", "Sweet Fifteens", ["made-sweet-spot-60-3"]),
            ("sweet spot 45 min", nil, ["made-sweet-spot-45-3"]),
            ("over-under", "Over and Under", ["made-over-under-60-3"]),
            ("vo2max 1h30", nil, ["made-vo2-max-90-3", "made-thirty-thirty-90-3"]),
            ("z2 1.5 hours", nil, ["made-endurance-90-3"]),
            ("sweet spot 50 level 7", nil, ["made-sweet-spot-50-7"]),
            ("45min", "Threshold Fives", []),
            ("t", "First Spin", []),
        ] as [(String, String?, [WorkoutID])]
    )
    func aSearchUnderstandsTypesAndLengths(text: String, found: String?, made: [WorkoutID]) {
        let builtIn = LibraryEntry.builtIn.map { WorkoutCard($0, ftps: .assumed) }
        var query = LibraryQuery()
        query.text = text
        let results = query.results(
            among: builtIn.map { LibraryListing(card: $0, isFavourite: false, lastRidden: nil) })
        #expect(found.map(results.map(\.card.name).contains) ?? true)
        #expect(query.recipes { _ in 3 }.map(\.id) == made)
    }

    @Test func filtersNarrowOneAnother() {
        let favouriteTempo = names { query in
            query.type = .tempo
            query.onlyFavourites = true
        }
        #expect(names { $0.type = .tempo } == ["long hills", "tempo hills"])
        #expect(names { $0.onlyFavourites = true } == ["long hills", "free"])
        #expect(favouriteTempo == ["long hills"])
    }

    @Test func aCardHoldsWhatAWorkoutIsFoundBy() {
        var workout = WorkoutText("- 60m 80%").workout
        workout.name = "Steady"
        workout.author = "Ada"
        workout.description = "Stay Seated"
        workout.tags = ["Winter"]
        let card = WorkoutCard(LibraryEntry(id: "own", workout: workout), ftps: SportFTPs([.cycling: Watts(250)]))
        #expect(card.seconds == 3600)
        #expect(card.type == .tempo)
        #expect(isClose(card.stress, to: 64, within: 0.01))
        #expect(card.searchText == "steady ada stay seated winter")
    }
}

private func listing(
    _ name: String,
    seconds: Double,
    type: WorkoutType,
    stress: Double?,
    isFavourite: Bool = false,
    riddenOn day: Int? = nil
) -> LibraryListing {
    let id = WorkoutID(rawValue: name)
    let card = WorkoutCard(id: id, name: name, seconds: seconds, type: type, stress: stress, searchText: name)
    return LibraryListing(card: card, isFavourite: isFavourite, lastRidden: day.map { Diary.time(day: $0) })
}
