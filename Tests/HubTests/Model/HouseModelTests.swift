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
        var ledger = Ledger()

        for number in 0..<60 {
            let step = try #require(house.pick(Step.allCases + [.ride, .importFile, .importFile, .importArchive]))
            let person = try #require(house.pick(0..<3))
            let before = try house.people.map { try $0.history.activities() }
            let ridesBefore = try (0..<3).map(house.rides)

            let changes = try take(step, as: person, in: house, ledger: &ledger)
            let comment = Comment(rawValue: "step \(number): \(step) by \(person)")

            let sources = try Set((0..<3).flatMap(house.sources).map(\.id))
            try #require(sources.isSuperset(of: knownSources), comment)
            knownSources = sources

            for other in 0..<3 {
                let now = try house.people[other].history.activities()
                if let change = changes[other] {
                    try #require(try change.allows(ridesBefore[other], toBecome: house.rides(of: other)), comment)
                } else {
                    try #require(now == before[other], comment)
                }
                try house.checkActivities(of: other, comment)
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

    /// Returns what it may change, by person. A step that finds nothing to work on does nothing.
    private func take(_ step: Step, as person: Int, in house: HouseModel, ledger: inout Ledger) throws
        -> [Int: Ledger.Change]
    {
        let logbook = house.people[person]
        // By start, which is the same in every run.
        let activity = try house.pick(logbook.history.activities().sorted { $0.header.start < $1.header.start })
        let picked = try Set([activity].compactMap { $0 }.map(house.ride))

        switch step {
        case .ride:
            return try [person: .init(gains: ride(as: person, in: house))]
        case .importFile, .importArchive:
            return try [person: importSomething(asArchive: step == .importArchive, as: person, in: house, &ledger)]
        case .undoImport, .redoImport:
            guard let past = try house.pick(logbook.pastImports.latest(100)) else { return [:] }
            try logbook.pastImports.setUndone(step == .undoImport, past.id)
            let ride = try #require(ledger.ridesOfImports[past.id])
            return [person: step == .undoImport ? .init(mayLose: [ride]) : .init(mayGain: [ride])]
        case .separate:
            guard let activity else { return [:] }
            let extra = try house.pick(logbook.history.detail(activity.id).sources.dropFirst())
            _ = try extra.map { try logbook.corrections.separate($0.source.id, from: activity.id) }
        case .mergeAgain:
            let apart = try house.sources(of: person).filter { !$0.keptApartFrom.isEmpty && $0.state == .kept }
            try house.pick(apart).map { try logbook.corrections.mergeAgain($0.id) }
        case .move:
            guard let activity else { return [:] }
            let other = (person + 1) % 3
            try logbook.corrections.move(activity.id, to: house.people[other].person.id)
            #expect(try !logbook.history.has(activity.id))
            ledger.sentAway[person].formUnion(picked)
            return [person: .init(mayLose: picked), other: .init(gains: picked)]
        case .delete:
            guard let activity else { return [:] }
            try logbook.corrections.setDeleted(true, activity.id)
            #expect(try !logbook.history.has(activity.id))
            ledger.sentAway[person].formUnion(picked)
            return [person: .init(mayLose: picked)]
        case .undelete:
            guard let deleted = try house.pick(logbook.history.deletedActivities()) else { return [:] }
            try logbook.corrections.setDeleted(false, deleted.id)
            return try [person: .init(gains: [house.ride(of: deleted)])]
        case .changeFTP, .correctFTP:
            try giveFTP(asCorrection: step == .correctFTP, as: person, in: house)
        case .correctDate:
            try activity.map { try moveADayBack($0, in: logbook) }
        case .backUp:
            ledger.backup = try (house.home.writeBackup(), Set((0..<3).flatMap(house.rides)))
            return [:]
        case .restore:
            guard let backup = ledger.backup else { return [:] }
            try house.home.folder.restore(backupAt: backup.path)
            #expect(try Set((0..<3).flatMap(house.rides)).isSuperset(of: backup.rides))
            let change = Ledger.Change(mayGain: backup.rides)
            return [0: change, 1: change, 2: change]
        }
        return [person: Ledger.Change()]
    }

    private func moveADayBack(_ activity: ActivityEntry, in logbook: Logbook) throws {
        let start = activity.header.localStart
        let command = CorrectDate(
            activity.id,
            day: start.day.advanced(by: -1),
            minuteOfDay: activity.header.start % 86_400 / 60,
            clock: StillClock(unixTime: MadeRecord.epoch).wallClock
        )
        #expect(try logbook.corrections.correctDate(command).seconds == -86_400)
    }

    private func ride(as person: Int, in house: HouseModel) throws -> Set<HouseModel.Ride> {
        let open = HouseModel.rides.filter { $0.rider == person && !house.ridden.contains($0) }
        guard let ride = house.pick(open) else { return [] }

        try house.ride(
            ride,
            clockError: #require(house.pick([0, 3600, 400 * 86_400, -86_400])),
            stepAfter: #require(house.pick(0..<HouseModel.Ride.seconds)),
            crashes: house.pick([true, false]) == true
        )

        let source = try #require(try house.sources(of: person).last)
        #expect((0...1).contains(source.header.start - ride.start))
        return [ride]
    }

    /// Anyone's file, because the wrong name is a usual slip.
    private func importSomething(asArchive: Bool, as person: Int, in house: HouseModel, _ ledger: inout Ledger) throws
        -> Ledger.Change
    {
        let logbook = house.people[person]
        let ride = try #require(house.pick(HouseModel.rides + HouseModel.rides.filter { $0.rider == person }))
        let files = try asArchive ? ride.files : [#require(house.pick(ride.files))]
        let deletedBefore = try logbook.history.deletedActivities().map(\.id)

        let run = try logbook.importFiles(named: files)
        ledger.ridesOfImports[run.id] = ride
        #expect(run.report.failures == [])
        guard asArchive else { return .init(gains: [ride]) }

        #expect(try logbook.history.deletedActivities().map(\.id) == deletedBefore)
        return ledger.sentAway[person].contains(ride) ? .init(mayGain: [ride]) : .init(gains: [ride])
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
