import DataFiles
import Foundation
@_spi(Storage) import Logbook
import People
import Quantities
import Seams
import TrainingStore
import Upkeep

/// Gathers the facts for a checkup. It asks no running hub, so it works the same inside one, beside one or without.
public struct Doctor: Sendable {
    /// What the data folder says. A part that could not be reached is nil.
    private struct FolderFacts {
        var data = DataState.none
        var isOnNetwork = false
        var certificate: CertificateState?
        var backup: Finding?
    }

    private let computer: any Computer
    private let certifier: any Certifier
    private let archiver: any Archiver
    private let clock: WallClock

    public init(computer: any Computer, certifier: any Certifier, archiver: any Archiver, clock: WallClock) {
        self.computer = computer
        self.certifier = certifier
        self.archiver = archiver
        self.clock = clock
    }

    /// It makes no folder or database, and brings none up to date.
    public func examine(folderAt url: URL) -> Checkup {
        let folder = DataFolder(existingAt: url)
        let hub = folder.flatMap(HubLock.holder)
        let facts = folder.map { self.facts(of: $0, hub: hub) } ?? FolderFacts(certificate: CertificateState.none)
        let findings: [Finding?] = [
            .ofBluetooth(computer.radioState()),
            .ofClock(showing: clock.now, isSynchronized: computer.isClockSynchronized()),
            .ofLocalName(
                own: computer.hostName, announced: computer.announcedHostName(), isOnNetwork: facts.isOnNetwork),
            facts.certificate?.finding(today: clock.now.day),
            .ofDisk(freeBytes: computer.freeBytes(at: url.nearestExisting.path), historyBytes: historyBytes(in: url)),
            facts.data.finding,
            facts.backup,
        ]
        return Checkup(system: computer.summary, isHubRunning: hub != nil, findings: findings.compactMap { $0 })
    }

    private func facts(of folder: DataFolder, hub: HubLock.Holder?) -> FolderFacts {
        var facts = FolderFacts(isOnNetwork: hub?.isOnNetwork ?? false)
        guard folder.mayHold(Store.fileName) else {
            facts.certificate = CertificateState.none
            return facts
        }
        do {
            guard try !folder.needsMigration() else {
                facts.data = .ofOlderVersion
                return facts
            }
            // Opening each database checks it. What is wrong goes into the findings, and not into the log.
            let household = try Household(folder: folder, clock: clock, log: Log { _ in })
            facts.backup = try backupFinding(of: household)
            if folder.hasJournal {
                _ = try household.journal()
            }
            let secrets = try folder.hasSecrets ? household.secrets() : nil
            facts.isOnNetwork = try hub?.isOnNetwork ?? secrets?.isNetworkOpen() ?? false
            facts.certificate = try secrets.map { try certificateState(in: $0, hub: hub) } ?? CertificateState.none
            facts.data = .sound
        } catch {
            facts.data = .refused(error as? StorageError ?? StorageError(.badStatement, path: Store.fileName))
        }
        return facts
    }

    private func historyBytes(in url: URL) -> Int {
        let attributes = try? FileManager.default.attributesOfItem(atPath: url.appending(path: Store.fileName).path)
        return (attributes?[.size] as? NSNumber)?.intValue ?? 0
    }

    private func backupFinding(of household: Household) throws -> Finding? {
        guard let states = try AutomaticBackups(of: household, archiver: archiver)?.checkedStates() else { return nil }
        return BackupState.finding(own: states.own, other: states.other, today: clock.now.day)
    }

    private func certificateState(in secrets: Secrets, hub: HubLock.Holder?) throws -> CertificateState {
        if let hub, hub.isOnNetwork, hub.secureAddress == nil {
            return .notServed
        }
        let screens = try secrets.screens()
        if let certificate = hub?.certificateFile, let key = hub?.keyFile {
            return ownersState(of: HubCertificates.OwnersFiles(certificate: certificate, key: key), screens: screens)
        }

        let localName = computer.hostName + ".local"
        guard screens.formerLocalName(served: { $0 == localName }) == nil else { return .forAnotherName }
        guard let kept = try secrets.credentials(of: localName) else { return .none }
        let isReadable = [kept.root, kept.server].allSatisfy { (try? certifier.facts(of: $0)) != nil }
        return isReadable ? .own : .ownUnreadable
    }

    private func ownersState(of files: HubCertificates.OwnersFiles, screens: [PairedScreen]) -> CertificateState {
        guard let facts = try? files.facts(by: certifier) else { return .ownersUnreadable }
        guard screens.formerLocalName(served: facts.covers) == nil else { return .ownersLeavesOutPhone }
        let firstDay = clock.localTime(at: facts.validity.lowerBound).day
        let lastDay = clock.localTime(at: facts.validity.upperBound).day
        return .owners(holds: firstDay...max(firstDay, lastDay))
    }
}

extension URL {
    /// Itself, or else the folder in which it would be made.
    fileprivate var nearestExisting: URL {
        var url = absoluteURL.standardized
        while !FileManager.default.fileExists(atPath: url.path), url.pathComponents.count > 1 {
            url.deleteLastPathComponent()
        }
        return url
    }
}
