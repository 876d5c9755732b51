import Activities
import Foundation
@_spi(Storage) import Logbook
import OnlineServices
import People
import Quantities
import Seams
import TrainingStore

/// Takes one person's waiting rides to the export folder and to intervals.icu.
struct RideSender {
    /// intervals.icu takes about ten requests a second.
    private static let secondsBetweenUploads = 0.2

    let logbook: Logbook
    let services: OutsideServices

    private var now: Int { logbook.household.clock.unixTime }

    /// Returns, for each target that is in trouble, the Unix time at which to try it again. Until then nothing else
    /// is sent to it, so rides arrive in order.
    func sendWhatIsDue() throws -> [Delivery.Target: Int] {
        var heldUntil: [Delivery.Target: Int] = [:]
        for waiting in try Connections(logbook).waiting() {
            var delivery = waiting.delivery
            guard heldUntil[delivery.target] == nil, case .at(let due) = delivery.nextTry else { continue }
            if due <= now {
                attempt(&delivery, of: waiting.entry)
                try save(delivery)
            }
            if !delivery.isDone, case .at(let nextTry) = delivery.nextTry {
                heldUntil[delivery.target] = nextTry
            }
        }
        return heldUntil
    }

    /// A failure goes into the delivery, where the Connections page shows it.
    private func attempt(_ delivery: inout Delivery, of entry: ActivityEntry) {
        do {
            try send(&delivery, of: entry)
            delivery.succeed()
        } catch let refusal as IntervalsICU.Refusal where refusal.isAboutFile {
            delivery.failUntilAsked(refusal.description)
        } catch let refusal as IntervalsICU.Refusal {
            delivery.fail(refusal.description, at: now, retryAfterSeconds: refusal.retryAfterSeconds)
        } catch let problem as Problem {
            delivery.fail(problem.description, at: now)
        } catch {
            logbook.household.log.error("The ride \(entry.id) could not be sent: \(kindOf: error)")
            delivery.fail(error.sentence, at: now)
        }
    }

    private func send(_ delivery: inout Delivery, of entry: ActivityEntry) throws {
        let file = try Exports(logbook).activity(entry.id, ending: "fit")
        if delivery.target == .folder, let folder = logbook.person.settings.exportFolder {
            try file.write(to: "\(folder.path)/\(file.name)")
            return
        }
        guard delivery.target == .intervals, let key = try Connections(logbook).intervalsKey() else {
            throw Problem("It was switched off.")
        }
        // Saved before it is sent, so that a repeat after a crash has the very same bytes.
        let bytes = delivery.file ?? file.bytes
        delivery.file = bytes
        try save(delivery)

        defer { Thread.sleep(forTimeInterval: Self.secondsBetweenUploads) }
        let account = IntervalsICU(key: key.value, services: services)
        try account.upload(fit: bytes, name: entry.header.title, notes: entry.header.notes, id: entry.id)
    }

    private func save(_ delivery: Delivery) throws {
        try logbook.write { try $0.deliveries.save(delivery) }
    }
}
