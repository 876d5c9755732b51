import Seams

/// Whether the data folder opens.
public enum DataState: Sendable {
    case none
    case sound
    case ofOlderVersion
    /// It is no folder, or this user may not write there.
    case unusableFolder
    /// A backup has records that the history has not.
    case lost
    case refused(StorageError, isHistory: Bool)

    private static let restoringLostRecords = """
        With paincave running, restore that backup from its first page or from Settings. Nothing newer is removed.
        """
    private static let restoringOverDamage = """
        Stop paincave, and run "paincave restore FILE", with any --data that you gave here. Take the newest backup \
        that it accepts: from "backups" in the data folder, or from your other disk. Later records stay only in the \
        damaged file, which is kept. With no backup, move that file out of the data folder, and start anew.
        """

    public var finding: Finding {
        switch self {
        case .none:
            .unused(.data, "There is none yet. If there should be, check --data, and do not use sudo.")
        case .unusableFolder:
            .fault(.data, "The data folder cannot be written to.", cure: Self.cure(for: .notPermitted))
        case .lost:
            .fault(.data, "A backup has records that the history has lost.", cure: Self.restoringLostRecords)
        case .sound:
            .ok(.data, "It opens, and shows no damage.")
        case .ofOlderVersion:
            .unused(.data, "An older paincave wrote it. It is brought up to date when this one starts.")
        case .refused(let error, isHistory: true) where error.isDamage:
            .fault(.data, "\(error.fileName) is damaged.", cure: Self.restoringOverDamage)
        case .refused(let error, _):
            .fault(.data, "\(error.fileName) does not open.", cure: Self.cure(for: error.cause))
        }
    }

    /// The error's own words hold paths.
    private static func cure(for cause: StorageError.Cause) -> String {
        switch cause {
        case .busy:
            "Another program is holding it. Close that program."
        case .diskFull:
            "Free some disk space."
        case .diskFault:
            "The disk is full or failing. Free some space, or copy the data folder to another disk."
        case .notPermitted:
            """
            Check that --data names a folder, and that its disk is there. If sudo has made files in it, \
            take them back with "sudo chown -R $USER FOLDER".
            """
        case .damaged:
            """
            It is damaged. Stop paincave and move it out of the data folder. The next start makes a new one. \
            Keys, certificates and pairings go with secrets.sqlite, and an unfinished ride with live.sqlite.
            """
        case .writtenByNewerVersion:
            "A newer paincave has written it. Update this one."
        case .inUseByOlderVersion:
            "An older paincave is using it. Stop that one, or restart the service."
        case .badStatement:
            "This is a fault in paincave. Please report it."
        }
    }
}
