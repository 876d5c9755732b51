/// The message before a course's records.
public enum FITCourse: UInt8, FITMessageType {
    case name = 5

    public static let messageNumber: UInt16 = 31
}
