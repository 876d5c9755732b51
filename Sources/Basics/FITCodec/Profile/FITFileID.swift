/// The first message of every file.
public enum FITFileID: UInt8, FITMessageType {
    case type = 0
    case manufacturer = 1
    case product = 2
    case serialNumber = 3
    case timeCreated = 4
    case productName = 8

    public static let messageNumber: UInt16 = 0

    /// The values of `type`.
    public struct FileType: FITEnumeration {
        public static let activity = Self(rawValue: 4)
        public static let workout = Self(rawValue: 5)
        public static let course = Self(rawValue: 6)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }
    }
}

/// A device that took part in a recording.
public enum FITDeviceInfo: UInt8, FITMessageType {
    case deviceIndex = 0
    case manufacturer = 2
    case serialNumber = 3
    case product = 4
    case productName = 27
    case timestamp = 253

    public static let messageNumber: UInt16 = 23

    /// The `deviceIndex` of the device that wrote the file.
    public static let creatorIndex = 0
}
