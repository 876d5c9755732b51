/// One type of message in Garmin's profile. Its cases are the fields that paincave uses, by their numbers.
public protocol FITMessageType: RawRepresentable, Sendable where RawValue == UInt8 {
    /// The global message number.
    static var messageNumber: UInt16 { get }
}

/// One of the profile's lists of named values. Each is a struct, because a file may hold a value that is not named
/// here, and that is not the same as holding none.
public protocol FITEnumeration: Hashable, Sendable {
    var rawValue: Int { get }

    init(rawValue: Int)
}
