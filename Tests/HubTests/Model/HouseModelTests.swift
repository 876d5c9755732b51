import Activities
import Archives
import Exchange
@_spi(Storage) import Logbook
import People
import Quantities
import Seams
import Testing
import TrainingStore

@Suite struct HouseModelTests {
    private enum Step: CaseIterable {
        case ride, importFile, importArchive, undoImport, redoImport, separate, mergeAgain, move, delete, undelete
        case changeFTP, correctFTP, correctDate, backUp, restore
    }

    @Test(arguments: 1...12)
    func noSourceIsLostNoSecondCountsTwiceAndNothingCrosses(seed: Int) throws {
        let house = try HouseModel(seed: seed)
        var knownSources: Set<ActivityID> = []
        var backup: String?

        for number in 0..<60 {
            let step = try #require(house.pick(Step.allCases + [.ride, .importFile, .importFile, .importArchive]))
            let person = try #require(house.pick(0..<3))
            let before = try house.people.map { try $0.history.activities() }

            let touched = try take(step, as: person, in: house, backup: &backup)
            let comment = Comment(rawValue: "step \(number): \(step) by \(person)")

            let sources = try Set((0..<3).flatMap(house.sources).map(\.id))
            try #require(sources.isSuperset(of: knownSources), comment)
            knownSources = sources

            for other in 0..<3 {
                let now = try house.people[other].history.activities()
                try #require(touched.contains(other) || now == before[other], comment)
                try #require(try house.activities(of: other) == house.expectedActivities(of: other), comment)
                let ftps = now.compactMap(\.header.ftp?.value)
                try #require(ftps.allSatisfy(HouseModel.ftps(of: other).contains), comment)
            }
        }

        let new = try Home()
        try new.folder.restore(backupAt: house.home.writeBackup())
        for logbook in house.people {
            let restored = try new.logbook(logbook.person.name).history.activities()
            #expect(try restored.sorted(by: Self.byID) == logbook.history.activities().sorted(by: Self.byID))
        }
        #expect(house.home.log.all == [])
    }

    @Test(arguments: 1...4)
    func theOrderOfImportsDoesNotMatter(seed: Int) throws {
        let house = try HouseModel(seed: seed)
        let files = HouseModel.rides.flatMap(\.files)
        for logbook in house.people {
            for file in files.shuffled(using: &house.random) {
                try logbook.importFiles(named: [file])
            }
        }

        let histories = try house.people.map { try $0.history.activities().map(\.summary) }
        #expect(histories[0].count == HouseModel.rides.count)
        #expect(histories[1] == histories[0])
        #expect(histories[2] == histories[0])
    }

    private static func byID(_ first: ActivityEntry, _ second: ActivityEntry) -> Bool {
        first.id.rawValue < second.id.rawValue
    }

    /// Returns whose histories it may change. A step that finds nothing to work on does nothing.
    private func take(_ step: Step, as person: Int, in house: HouseModel, backup: inout String?) throws -> Set<Int> {
        let logbook = house.people[person]
        // By start, which is the same in every run.
        let activity = try house.pick(logbook.history.activities().sorted { $0.header.start < $1.header.start })

        switch step {
        case .ride:
            try ride(as: person, in: house)
        case .importFile, .importArchive:
            try importSomething(asArchive: step == .importArchive, as: person, in: house)
        case .undoImport, .redoImport:
            guard let past = try house.pick(logbook.pastImports.latest(100)) else { return [] }
            try logbook.pastImports.setUndone(step == .undoImport, past.id)
        case .separate:
            guard let activity, let extra = try house.pick(logbook.history.detail(activity.id).sources.dropFirst())
            else {
                return []
            }
            try logbook.corrections.separate(extra.source.id, from: activity.id)
        case .mergeAgain:
            let apart = try house.sources(of: person).filter { $0.isKeptApart && $0.state == .kept }
            try house.pick(apart).map { try logbook.corrections.mergeAgain($0.id) }
        case .move:
            guard let activity else { return [] }
            let other = (person + 1) % 3
            try logbook.corrections.move(activity.id, to: house.people[other].person.id)
            #expect(try !logbook.history.has(activity.id))
            #expect(try house.people[other].history.has(activity.id))
            return [person, other]
        case .delete:
            guard let activity else { return [] }
            try logbook.corrections.setDeleted(true, activity.id)
            #expect(try !logbook.history.has(activity.id))
        case .undelete:
            guard let deleted = try house.pick(logbook.history.deletedActivities()) else { return [] }
            try logbook.corrections.setDeleted(false, deleted.id)
            #expect(try logbook.history.has(deleted.id))
        case .changeFTP, .correctFTP:
            try giveFTP(asCorrection: step == .correctFTP, as: person, in: house)
        case .correctDate:
            guard let activity else { return [] }
            let shift = try Corrections.Shift(
                seconds: 86_400,
                sources: logbook.history.detail(activity.id).sources.map(\.source.id)
            )
            try logbook.corrections.undo(shift, clock: house.home.household.clock)
        case .backUp:
            backup = try house.home.writeBackup()
            return []
        case .restore:
            guard let backup else { return [] }
            try house.home.folder.restore(backupAt: backup)
            return [0, 1, 2]
        }
        return [person]
    }

    private func ride(as person: Int, in house: HouseModel) throws {
        let open = HouseModel.rides.filter { $0.rider == person && !house.ridden.contains($0) }
        guard let ride = house.pick(open) else { return }

        let error = try #require(house.pick([0, 3600, 400 * 86_400, -86_400]))
        try house.ride(ride, clockError: error, stepAfter: #require(house.pick(0..<HouseModel.Ride.seconds)))

        let source = try #require(try house.sources(of: person).last)
        #expect((0...1).contains(source.header.start - ride.start))
    }

    /// Anyone's file, because the wrong name is a usual slip.
    private func importSomething(asArchive: Bool, as person: Int, in house: HouseModel) throws {
        let logbook = house.people[person]
        let ride = try #require(house.pick(HouseModel.rides + HouseModel.rides.filter { $0.rider == person }))
        let files = try asArchive ? ride.files : [#require(house.pick(ride.files))]
        let deletedBefore = try logbook.history.deletedActivities().map(\.id)

        let report = try logbook.importFiles(named: files).report
        #expect(report.failures == [])
        if asArchive {
            #expect(try logbook.history.deletedActivities().map(\.id) == deletedBefore)
        } else {
            #expect(try house.activities(of: person).contains { $0.hasPrefix("\(ride.beats) bpm") })
        }
    }

    /// A week after the rides, so that only a correction or a first FTP may reach them.
    private func giveFTP(asCorrection: Bool, as person: Int, in house: HouseModel) throws {
        let logbook = house.people[person]
        let before = try logbook.history.activities().filter { $0.header.ftp != nil }

        var command = UpdateProfile(today: MadeRecord.day.advanced(by: 7))
        command.ftp = .set(house.pick(HouseModel.ftps(of: person)).map { Watts($0) })
        command.wasFTPMistaken = asCorrection
        try logbook.profile.update(command)

        if !asCorrection {
            #expect(try before.allSatisfy(logbook.history.activities().contains))
        }
    }
}
