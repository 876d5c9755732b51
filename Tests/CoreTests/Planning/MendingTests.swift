import Foundation
import Planning
import Plots
import Quantities
import Testing
import Workouts

@Suite struct MendingTests {
    private static let seasons = Result {
        try Dictionary(uniqueKeysWithValues: SimulatedSeason.Rider.allCases.map { try ($0, SimulatedSeason($0)) })
    }

    private func season(of rider: SimulatedSeason.Rider) throws -> SimulatedSeason {
        try #require(Self.seasons.get()[rider])
    }

    @Test func aRiderWhoDoesEverythingIsLeftAlone() throws {
        #expect(try season(of: .doesEverything).swaps.isEmpty)
    }

    @Test(arguments: SimulatedSeason.Rider.allCases)
    func nothingIsPiledOnAndThePastStays(rider: SimulatedSeason.Rider) throws {
        let season = try season(of: rider)
        #expect(season.swaps.allSatisfy { $0.swap.day >= $0.today })
        for (week, minutes) in zip(season.plan.goal.weeks, season.plan.weekMinutes) {
            let ridden = season.activities.filter { week.days.contains($0.header.localStart.day) }
            #expect(ridden.map(\.summary.recordedSeconds).reduce(0, +) <= minutes * 60, "\(week.start.iso)")
        }
        for planned in season.plannedWeeks {
            #expect(planned.minutes <= planned.firstMinutes)
            #expect(planned.hardRides <= 2)
        }
        let days = season.fitness
        #expect(zip(days, days.dropFirst(7)).allSatisfy { $0.day < Diary.day(0) || $1.fitness - $0.fitness <= 6 })
        #expect(try #require(days.last).form > 0)
    }

    /// `make pictures` names a folder for them.
    @Test(arguments: SimulatedSeason.Rider.allCases)
    func eachSeasonIsDrawn(rider: SimulatedSeason.Rider) throws {
        let chart = try #require(FitnessChart.make(season(of: rider).fitness.filter { $0.day >= Diary.day(-14) }))
        if let folder = ProcessInfo.processInfo.environment["PAINCAVE_SEASONS"] {
            try chart.markup.text.write(toFile: "\(folder)/\(rider).html", atomically: true, encoding: .utf8)
        }
    }

    @Test func failedHardDaysGetEasier() throws {
        let season = try season(of: .failsHardDays)
        let late = season.recipes(in: Diary.day(14)...Diary.day(40)).filter { $0.family == .sweetSpot }
        #expect(!late.isEmpty && late.allSatisfy { $0.level <= 2 })
    }

    @Test func anIllnessIsFreeAndFollowedByEasyDaysAndASmallerWeek() throws {
        let season = try season(of: .isIllForTenDays)
        let back = SimulatedSeason.illness.upperBound
        let nextWeek = back.advanced(by: 2)...back.advanced(by: 8)
        #expect(!season.calendar.contains { SimulatedSeason.illness.contains($0.day) })
        #expect(season.recipes(in: back...back.advanced(by: 5)).allSatisfy { $0.family == .endurance })

        let firstLaid = season.firstLaid.filter { nextWeek.contains($0.day) }.map(\.minutes).reduce(0, +)
        #expect(season.recipes(in: nextWeek).map(\.minutes).reduce(0, +) < firstLaid * 8 / 10)
    }
}
