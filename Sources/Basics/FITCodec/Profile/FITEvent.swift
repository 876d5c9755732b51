/// Something that happened during an activity, such as a pause.
public enum FITEvent: UInt8, FITMessageType {
    /// The profile calls it `event`.
    case kind = 0
    /// The profile calls it `event_type`.
    case action = 1
    case group = 4
    case timestamp = 253

    public static let messageNumber: UInt16 = 21

    /// What an event is about.
    public struct Kind: FITEnumeration {
        public static let timer = Self(rawValue: 0)
        public static let session = Self(rawValue: 8)
        public static let lap = Self(rawValue: 9)
        public static let activity = Self(rawValue: 26)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }
    }

    /// What happened to it.
    public struct Action: FITEnumeration {
        public static let start = Self(rawValue: 0)
        public static let stop = Self(rawValue: 1)
        public static let stopAll = Self(rawValue: 4)
        public static let stopDisable = Self(rawValue: 8)
        public static let stopDisableAll = Self(rawValue: 9)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }

        public var stopsTheTimer: Bool { [.stop, .stopAll, .stopDisable, .stopDisableAll].contains(self) }
    }
}

extension FITMessage<FITEvent> {
    /// Nil if it is missing, or is not one that this library knows.
    public var kind: FITEvent.Kind? { enumeration(.kind) }

    /// Nil if it is missing, or is not one that this library knows.
    public var action: FITEvent.Action? { enumeration(.action) }
}
