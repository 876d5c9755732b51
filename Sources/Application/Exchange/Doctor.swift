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
        var data: DataState
        var certificate: CertificateState?
        var backup: Finding?
        var isLeftOnNetwork = false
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
        let folder = DataFolder(unmadeAt: url)
        let hub = HubLock.holder(of: folder)
        let startsAtBoot = computer.startsAtBoot(onFolderAt: folder.url.path)
        let facts = facts(of: folder, hub: hub)
        let isOnNetwork = hub?.isOnNetwork ?? (startsAtBoot || facts.isLeftOnNetwork)

        let findings: [Finding?] = [
            .ofProgram(isRunning: hub != nil, startsAtBoot: startsAtBoot),
            .ofBluetooth(computer.radioState()),
            .ofClock(showing: clock.now, isSynchronized: computer.isClockSynchronized()),
            .ofLocalName(
                own: computer.hostName,
                announced: computer.announcedHostName(),
                isNeeded: isOnNetwork && hub?.certificateFile == nil
            ),
            facts.certificate?.finding(today: clock.now.day),
            .ofDisk(freeBytes: computer.freeBytes(at: folder.nearestExistingPath), historyBytes: folder.historyBytes),
            facts.data.finding,
            facts.backup,
        ]
        return Checkup(system: computer.summary, findings: findings.compactMap { $0 })
    }

    private func facts(of folder: DataFolder, hub: HubLock.Holder?) -> FolderFacts {
        guard folder.isUsable else { return FolderFacts(data: .unusableFolder) }
        guard folder.historyBytes > 0 else {
            return FolderFacts(data: AutomaticBackups.hasAnyCopy(in: folder) ? .lost : .none)
        }
        do {
            guard try !folder.checkDatabasesAndNeedsMigration() else { return FolderFacts(data: .ofOlderVersion) }

            // What is wrong goes into the findings, and not into the log.
            let household = try Household(folder: folder, clock: clock, log: Log { _ in })
            let backups = AutomaticBackups(of: household, archiver: archiver)
            let isLost = try backups?.holdLostRecords() ?? false
            let secrets = try folder.hasSecrets ? household.secrets() : nil
            return try FolderFacts(
                data: isLost ? .lost : .sound,
                certificate: secrets.map { try certificateState(in: $0, hub: hub) } ?? CertificateState.none,
                backup: isLost ? nil : backups.map(finding),
                isLeftOnNetwork: secrets?.isNetworkOpen() ?? false
            )
        } catch {
            let refusal = error as? StorageError ?? StorageError(.badStatement, path: Store.fileName)
            return FolderFacts(data: .refused(refusal, isHistory: refusal.fileName == Store.fileName))
        }
    }

    private func finding(of backups: AutomaticBackups) throws -> Finding {
        let states = try backups.checkedStates()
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
