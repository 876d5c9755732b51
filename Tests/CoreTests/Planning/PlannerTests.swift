import Physiology
import Planning
import Quantities
import Testing
import Workouts

/// A thousand riders with an event, each made from its own seed.
@Suite struct PlannerTests {
    private struct Season: CustomStringConvertible {
        let seed: Int
        let goal: PlanGoal
        let startingFitness: Double
        let rides: [ChosenRide]
        /// From a week before the plan until the event.
        let days: [Fitness]

        init(seed: Int) throws {
            var random = SeededRandom(seed: UInt64(seed))
            let weekdays = Weekday.allCases.shuffled(using: &random).prefix(Int.random(in: 2...6, using: &random))
            let firstDay = Diary.day(Int.random(in: 0..<7, using: &random))
            let event = firstDay.advanced(by: Int.random(in: 28...210, using: &random))
            self.seed = seed
            goal = try PlanGoal(
                aim: [.longRide, .race, .climb][seed % 3],
                eventDay: event,
                weekdays: Array(weekdays),
                longDay: weekdays.first,
                hours: Double(Int.random(in: 4...30, using: &random)) / 2,
                firstDay: firstDay
            )
            startingFitness = seed.isMultiple(of: 5) ? 0 : Double.random(in: 0...90, using: &random)

            var circumstances = Circumstances()
            let level = Int.random(in: 1...10, using: &random)
            circumstances.levels = Dictionary(uniqueKeysWithValues: WorkoutType.allCases.map { ($0, level) })
            circumstances.recent = (-7 ... -1).map { [startingFitness] in
                Fitness(on: firstDay.advanced(by: $0), steadyAt: startingFitness)
            }
            rides = Planner(goal, in: circumstances).rides

            let loads = Dictionary(uniqueKeysWithValues: rides.map { ($0.day, $0.load) })
            days = circumstances.recent + circumstances.recent[6].days(through: event) { loads[$0] ?? 0 }
        }

        var description: String { "seed \(seed): \(goal.hours) h from \(Int(startingFitness)), \(weekMinutes)" }

        var weekMinutes: [Int] { goal.weeks.map { minutes(in: $0.days) } }

        func minutes(in days: ClosedRange<Day>) -> Int {
            rides.filter { days.contains($0.day) }.map(\.minutes).reduce(0, +)
        }

        func load(in days: ClosedRange<Day>) -> Double {
            rides.filter { days.contains($0.day) }.map(\.load).reduce(0, +)
        }
    }

    private static let seasons = Result { try (0..<1000).map(Season.init) }

    private func breaches(of rule: (Season) -> Bool) throws -> [String] {
        try Self.seasons.get().filter { !rule($0) }.prefix(5).map(\.description)
    }

    @Test func ridesFallOnlyOnTheChosenDays() throws {
        let found = try breaches { season in
            season.rides.allSatisfy {
                season.goal.weekdays.contains($0.day.weekday) && season.goal.days.contains($0.day)
            }
        }
        #expect(found == [])
    }

    /// Weeks enough are five, and two more for each hour that is more than the rider's fitness stands for.
    @Test func theBiggestWeekUsesTheHours() throws {
        var judged = 0
        let found = try breaches { season in
            let hours = min(season.goal.hours, Double(season.goal.weekdays.count * 3))
            let share = Double(season.weekMinutes.max() ?? 0) / 60 / hours
            let hoursToGain = max(0, hours - season.startingFitness * 7 / 50)
            guard Double(season.goal.days.count) / 7 >= 5 + 2 * hoursToGain else { return share <= 1.05 }
            judged += 1
            return (0.85...1.05).contains(share)
        }
        #expect(found == [])
        #expect(judged > 600)
    }

    @Test func fitnessClimbsSixPointsAWeekAtMost() throws {
        #expect(try breaches { zip($0.days, $0.days.dropFirst(7)).allSatisfy { $1.fitness - $0.fitness <= 6 } } == [])
    }

    @Test func everyFiveWeeksHaveAnEasyOne() throws {
        let found = try breaches { season in
            let minutes = season.weekMinutes
            let easy = minutes.indices.dropFirst().filter {
                Double(minutes[$0]) <= 0.75 * Double(minutes[..<$0].suffix(3).max() ?? 0)
            }
            let marks = [-1] + easy + [minutes.count]
            return zip(marks, marks.dropFirst()).allSatisfy { $1 - $0 <= 5 }
        }
        #expect(found == [])
    }

    @Test func noTwoHardDaysRun() throws {
        let found = try breaches { season in
            let hard = season.rides.filter(\.isHard).map(\.day)
            return !hard.isEmpty && zip(hard, hard.dropFirst()).allSatisfy { $0.distance(to: $1) > 1 }
        }
        #expect(found == [])
    }

    @Test func theLastSevenDaysAreLight() throws {
        let found = try breaches { season in
            let last = season.goal.days.upperBound.advanced(by: -6)...season.goal.days.upperBound
            let peakLoad = season.goal.weeks.map { season.load(in: $0.days) }.max() ?? 0
            let peakMinutes = Double(season.weekMinutes.max() ?? 0)
            return season.load(in: last) < 0.7 * peakLoad && Double(season.minutes(in: last)) < 0.7 * peakMinutes
        }
        #expect(found == [])
    }

    @Test func theRiderIsFreshOnTheDay() throws {
        #expect(try breaches { ($0.days.last?.form ?? -99) > ($0.startingFitness >= 30 ? 0 : -5) } == [])
    }

    @Test func hardRidesKeepOffTheDayAfterHeavyLegs() throws {
        let goal = try PlanGoal(weekdays: [.tuesday, .wednesday, .friday, .sunday], hours: 5, firstDay: Diary.day(0))
        var circumstances = Circumstances()
        circumstances.heavyLegDays = Set(goal.days.filter { $0.weekday == .tuesday })
        let hard = Planner(goal, in: circumstances).rides.filter(\.isHard)
        #expect(Set(hard.map(\.day.weekday)) == [.tuesday, .friday])
    }

    @Test func aTestComesInTheFirstTwoWeeks() throws {
        #expect(try breaches { $0.rides.prefix(12).contains { $0.recipe == nil } } == [])
    }

    @Test func oneHeavyWeekBeforeThePlanHoldsBackOnlyItsFirst() throws {
        let goal = try PlanGoal(weekdays: [.tuesday, .thursday, .saturday], hours: 6, firstDay: Diary.day(0))
        var circumstances = Circumstances()
        circumstances.recent = Fitness(on: Diary.day(-8), steadyAt: 30).days(through: Diary.day(-1)) { _ in 90 }
        let minutes = Planner(goal, in: circumstances).weekMinutes
        #expect(minutes[0] >= 150)
        #expect(minutes[1] >= 330)
    }
}
