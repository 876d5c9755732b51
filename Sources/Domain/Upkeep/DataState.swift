import Seams

/// Whether the data folder opens.
public enum DataState: Sendable {
    case none
    case sound
    case ofOlderVersion
    case refused(StorageError)

    public var finding: Finding {
        switch self {
        case .none:
            .unused(.data, "There is none yet. If there should be, check --data, and do not use sudo.")
        case .sound:
            .ok(.data, "It opens, and shows no damage.")
        case .ofOlderVersion:
            .unused(.data, "An older paincave wrote it. It is brought up to date, and checked, when this one starts.")
        case .refused(let error):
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
            "Run paincave as the user who owns the data folder, and check that its disk can be written to."
        case .damaged:
            "It is damaged, and has not been touched. Start paincave, which says how to mend it."
        case .writtenByNewerVersion:
            "A newer paincave has written it. Update this one."
        case .inUseByOlderVersion:
            "An older paincave is using it. Stop that one, or restart the service."
        case .badStatement:
            "This is a fault in paincave. Please report it."
        }
    }
}
