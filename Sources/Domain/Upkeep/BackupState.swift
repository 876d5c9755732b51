import Quantities

/// How one folder of automatic backups stands.
public enum BackupState: Sendable {
    case nothingToKeep
    case folderMissing
    case noCopy
    case damaged(Day)
    /// `isUpToDate` if nothing has changed since.
    case sound(Day, isUpToDate: Bool)

    /// A change waits up to an hour for its copy, which may be past midnight.
    private static let mostDaysBehind = 1

    /// Of the data folder's own copies, and of those on another disk if the owner has named one.
    public static func finding(own: BackupState, other: BackupState?, today: Day) -> Finding {
        let ownFinding = own.finding(of: "The newest", today: today)
        guard ownFinding.status == .ok else { return ownFinding }
        guard let other else {
            return .ok(.backup, "\(ownFinding.text) It lies on the same disk; Settings can add another.")
        }
        let otherFinding = other.finding(of: "The newest on the other disk", today: today)
        guard otherFinding.status == .ok else { return otherFinding }
        return .ok(.backup, "\(ownFinding.text) \(otherFinding.text)")
    }

    private func finding(of copy: String, today: Day) -> Finding {
        let making = "Let paincave run for a minute with no ride. If none comes, Settings says why."
        switch self {
        case .nothingToKeep:
            return .unused(.backup, "Backups begin with your first record.")
        case .folderMissing:
            let cure = "Plug that disk in and mount it, or name another folder in Settings."
            return .fault(.backup, "The other disk's folder is not there.", cure: cure)
        case .noCopy:
            return .fault(.backup, "\(copy) is missing: none has been made yet.", cure: making)
        case .damaged(let day):
            let cure = """
                Its disk may be failing, so run "paincave backup FILE" now, with a file on another disk. \
                Then remove paincave-\(day.iso).zip from its folder of backups, and restart paincave.
                """
            return .fault(.backup, "\(copy), of \(day.text), is damaged or cannot be read.", cure: cure)
        case .sound(let day, let isUpToDate):
            guard isUpToDate || day.distance(to: today) <= Self.mostDaysBehind else {
                return .fault(.backup, "\(copy) is of \(day.text), and lacks later changes.", cure: making)
            }
            return .ok(.backup, "\(copy) is of \(day.text), and its records can be read.")
        }
    }
}
