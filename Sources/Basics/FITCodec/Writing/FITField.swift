/// One field of a message that is to be written, already in the profile's units.
///
/// A missing value is written as its type's invalid marker. One that does not fit stops just short of the marker.
public struct FITField<Fields: FITMessageType>: Sendable {
    @usableFromInline let cell: FITCell

    @inlinable
    init(_ field: Fields, _ value: FITValue) {
        cell = FITCell(number: field.rawValue, value: value)
    }

    public static func enumeration(_ field: Fields, _ value: some FITEnumeration) -> FITField {
        FITField(field, .enumeration(value.rawValue))
    }

    @inlinable
    public static func uint8(_ field: Fields, _ value: Int?) -> FITField {
        FITField(field, .uint8(value))
    }

    @inlinable
    public static func uint16(_ field: Fields, _ value: Int?) -> FITField {
        FITField(field, .uint16(value))
    }

    /// An array, cut to the 127 elements that a field can hold.
    public static func uint16s(_ field: Fields, _ values: [Int?]) -> FITField {
        FITField(field, .uint16s(values))
    }

    @inlinable
    public static func uint32(_ field: Fields, _ value: Int?) -> FITField {
        FITField(field, .uint32(value))
    }

    @inlinable
    public static func sint32(_ field: Fields, _ value: Int?) -> FITField {
        FITField(field, .sint32(value))
    }

    /// Zero is this type's invalid marker, so it is written as 1.
    public static func nonZeroUInt32(_ field: Fields, _ value: UInt32) -> FITField {
        FITField(field, .nonZeroUInt32(value))
    }

    /// Takes Unix seconds.
    @inlinable
    public static func time(_ field: Fields, _ unixTime: Int?) -> FITField {
        FITField(field, .time(unixTime))
    }

    /// Long text is cut between characters, never inside one.
    public static func string(_ field: Fields, _ text: String) -> FITField {
        FITField(field, .string(text))
    }
}
