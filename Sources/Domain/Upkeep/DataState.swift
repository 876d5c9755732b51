import Seams

/// Whether the data folder opens.
public enum DataState: Sendable {
    case none
    case sound
    case ofOlderVersion
    /// It is no folder, or this user may not write there.
    case unusableFolder
    /// The history is empty or gone, and a backup shows that it was not always.
    case lost
    case refused(StorageError, isHistory: Bool)

    private static let restoring = """
        Stop paincave, and run "paincave restore" with the newest file in the data folder's "backups".
        """

    public var finding: Finding {
        switch self {
        case .none:
            .unused(.data, "There is none yet. If there should be, check --data, and do not use sudo.")
        case .unusableFolder:
            .fault(.data, "The data folder cannot be written to.", cure: Self.cure(for: .notPermitted))
        case .lost:
            .fault(.data, "The history is empty, though a backup has records.", cure: Self.restoring)
        case .sound:
            .ok(.data, "It opens, and shows no damage.")
        case .ofOlderVersion:
            .unused(.data, "An older paincave wrote it. It is brought up to date when this one starts.")
        case .refused(let error, isHistory: true) where error.isDamage:
            .fault(.data, "\(error.fileName) is damaged.", cure: Self.restoring)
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
            "It is damaged. Stop paincave and move it out of the data folder. The next start makes a new one."
        case .writtenByNewerVersion:
            "A newer paincave has written it. Update this one."
        case .inUseByOlderVersion:
            "An older paincave is using it. Stop that one, or restart the service."
        case .badStatement:
            "This is a fault in paincave. Please report it."
        }
    }
}
