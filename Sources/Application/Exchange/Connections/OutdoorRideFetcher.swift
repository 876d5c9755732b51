import Activities
@_spi(Storage) import Logbook
import OnlineServices
import Quantities
import Seams
import TextFormats
import TrainingStore

/// Brings a person's outdoor rides in from intervals.icu, as one import.
struct OutdoorRideFetcher {
    /// As far back as fitness mostly reaches.
    private static let daysBack = 42
    private static let gzipMark: [UInt8] = [0x1F, 0x8B]

    let logbook: Logbook
    let account: IntervalsICU
    let archiver: any Archiver

    /// Returns what went wrong with single rides. Those are tried again the next time.
    func fetch(today: Day) throws -> [String] {
        let fetched = try logbook.read { try $0.fetchedRides.ids() }
        let listed = try account.activities(since: today.advanced(by: -Self.daysBack))

        var run = ImportRun()
        var failures: [String] = []
        for ride in listed where ride.isOutdoorRideWithFile && !fetched.contains(ride.id) {
            do {
                try bringIn(ride, continuing: &run)
            } catch let refusal as IntervalsICU.Refusal where !refusal.isAboutFile {
                throw refusal
            } catch {
                failures.append("\((ride.name ?? "A ride").singleLine) could not be brought in. \(error.sentence)")
            }
        }
        return failures
    }

    private func bringIn(_ ride: IntervalsICU.Activity, continuing run: inout ImportRun) throws {
        let bytes = try account.fitFile(of: ride)
        let label = "\(ride.id.slug).fit" + (bytes.starts(with: Self.gzipMark) ? ".gz" : "")
        let file = InputFile(label: label, .bytes(bytes), archiver: archiver)
        run.listings[file.name.last] = ride.name.map { ActivityList.Entry(title: ActivityHeader.title(typed: $0)) }

        var command = ImportFiles([file])
        command.name = "intervals.icu"
        // So a ride that was imported by hand and then deleted does not come back.
        command.areAmongOthers = true
        run = logbook.importFiles(command, continuing: run)
        if let failure = run.report.failures.first { throw Problem(failure) }
        try logbook.write { try $0.fetchedRides.add(ride.id) }
    }
}
