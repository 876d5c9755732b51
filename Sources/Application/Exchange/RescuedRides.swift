import Activities
import DataFiles
import Foundation
import Logbook
import People
import Quantities
import Riding
import Seams
import TextFormats

/// Rides that the data folder had no room for. Each waits as a FIT file elsewhere, until a start takes it back in.
public struct RescuedRides: Sendable {
    private struct Waiting {
        let path: String
        let rider: PersonUID
        let ride: ActivityID
    }

    private let household: Household
    private let folders: [URL]

    /// The folders are tried in their order.
    public init(of household: Household, in folders: [URL]) {
        self.household = household
        self.folders = folders
    }

    /// Returns the path in the first folder that took it, or nil if none did.
    public func rescue(_ ride: FinishedRide) throws -> String? {
        let file = try OutputFile(ride.activity, ending: "fit")
        let name = "\(namePrefix)\(ride.ticket.rider.uid)-\(ride.ticket.id).fit"
        return folders.map { $0.appending(path: name).path }.first { path in
            (try? file.write(to: path)) != nil
        }
    }

    public func has(_ id: ActivityID) -> Bool {
        waiting.contains { $0.ride == id }
    }

    /// Each joins what the journal had of its ride. Its file goes once the history has it, and otherwise waits on.
    public func takeBackIn() throws {
        let people = try household.people()
        for rescued in waiting {
            guard let person = people.first(where: { $0.uid == rescued.rider }) else { continue }

            let file = InputFile(path: rescued.path, label: "A rescued ride.fit", archiver: NoArchiver())
            var command = ImportFiles([file])
            // If the rider has imported it by hand and then deleted it, it stays deleted.
            command.areAmongOthers = true
            command.name = "A ride that was rescued from a full disk"
            if household.logbook(of: person).importFiles(command).report.failures.isEmpty {
                unlink(rescued.path)
            } else {
                household.log.error(
                    "The rescued ride \(rescued.ride) could not be taken back in. It waits on.")
            }
        }
    }

    /// It names the data folder, so that no other hub on this computer takes the file.
    private var namePrefix: String {
        let folder = household.folder.url.resolvingSymlinksInPath().path
        return "paincave-rescued-\(String(stableHashOf: folder.utf8))-"
    }

    private var waiting: [Waiting] {
        let prefix = namePrefix
        return folders.flatMap { folder -> [Waiting] in
            let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
            return names.filter { $0.hasPrefix(prefix) && $0.hasSuffix(".fit") }.compactMap { name in
                let path = folder.appending(path: name).path
                let ids = name.dropFirst(prefix.count).dropLast(".fit".count).split(separator: "-").map(String.init)
                guard ids.count == 2, Self.isThisUsers(path) else { return nil }
                return Waiting(path: path, rider: PersonUID(rawValue: ids[0]), ride: ActivityID(rawValue: ids[1]))
            }
        }
    }

    /// Anyone can put a file into the folder for temporary ones.
    private static func isThisUsers(_ path: String) -> Bool {
        var status = stat()
        return lstat(path, &status) == 0 && status.st_uid == getuid() && status.st_mode & S_IFMT == S_IFREG
    }
}
