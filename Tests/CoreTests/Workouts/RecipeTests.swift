import Quantities
import Testing
import Workouts

@Suite struct RecipeTests {
    /// The stronger the rider, the more of the usual W′ an effort over FTP takes.
    private let ftp = Watts(400)

    private func recipes(of family: Family) -> [[Recipe]] {
        stride(from: 20, through: 180, by: 5).map { minutes in
            Recipe.levels.map { Recipe(family, minutes: minutes, level: $0) }
        }
    }

    @Test(arguments: Family.allCases)
    func eachIsOfItsLengthAndType(family: Family) {
        for recipe in recipes(of: family).joined() {
            let timeline = Timeline(recipe.workout)
            #expect(timeline.seconds == Double(recipe.minutes * 60), "\(recipe.id)")
            #expect(MainWork(of: timeline, ftp: ftp).type == family.type, "\(recipe.id)")
            #expect(timeline.entries.allSatisfy { ($0.step.seconds ?? 0) >= 10 }, "\(recipe.id)")
            #expect(timeline.entries.first?.step.kind == .warmUp)
        }
    }

    @Test func anyMinuteHasOneWithinTwo() {
        #expect(Recipe.minuteLimits.allSatisfy { abs(Recipe(.tempo, minutes: $0, level: 1).minutes - $0) <= 2 })
    }

    /// W′ is lowest at the end of the main set, so the steady riding after it is left out.
    @Test(arguments: Family.allCases.filter(\.type.isHard))
    func eachIsPossibleByWPrime(family: Family) {
        var sets: Set<[Block]> = []
        for recipe in recipes(of: family).joined() {
            sets.insert(
                recipe.workout.blocks.filter {
                    [$0].steps.allSatisfy { $0.kind != .steady && $0.kind != .warmUp && $0.kind != .coolDown }
                })
        }
        for blocks in sets {
            #expect(WorkoutForecast(of: Workout(name: "", blocks: blocks), ftp: ftp).exhaustionSecond == nil)
        }
    }

    @Test(arguments: Family.allCases)
    func eachLevelIsHarder(family: Family) {
        func hardness(_ recipe: Recipe) -> Double {
            guard family == .sprint else { return recipe.load }
            return recipe.workout.blocks.steps.filter { $0.kind == .maxEffort }.compactMap(\.seconds).reduce(0, +)
        }
        for levels in recipes(of: family) {
            let values = levels.map(hardness)
            #expect(zip(values, values.dropFirst()).allSatisfy { $0 < $1 }, "\(levels[0].id): \(values)")
        }
    }

    @Test(arguments: Family.allCases)
    func theEstimatedLoadIsNearTheForecast(family: Family) throws {
        let recipe = Recipe(family, minutes: 60, level: 7)
        let stress = try #require(WorkoutForecast(of: recipe.workout, ftp: ftp).stress)
        #expect((0.97...1.2).contains(recipe.load / stress), "\(recipe.load) \(stress)")
    }

    @Test(arguments: WorkoutType.allCases.compactMap(Family.init))
    func aCopyOfOneIsGivenItsLevel(family: Family) {
        for recipe in Recipe.levels.map({ Recipe(family, minutes: 60, level: $0) }) {
            #expect(Recipe(like: recipe.workout, ftp: ftp) == recipe)
        }
    }

    @Test func itsTextReadsBackTheSame() throws {
        for family in Family.allCases {
            let workout = Recipe(family, minutes: 45, level: 4).workout
            #expect(try Workout(typed: workout.text).isSame(as: workout), "\(workout.text)")
        }
    }
}
