import ByteCoding

/// One field of a message that is to be written, already in the profile's units.
///
/// A missing value is written as its type's invalid marker. One that does not fit stops just short of the marker.
public struct FITField<Fields: FITMessageType>: Sendable {
    let number: UInt8
    let type: BaseType
    let bytes: [UInt8]

    private init(_ field: Fields, _ type: BaseType, _ bytes: [UInt8]) {
        number = field.rawValue
        self.type = type
        self.bytes = bytes
    }

    public static func enumeration(_ field: Fields, _ value: some FITEnumeration) -> FITField {
        FITField(field, .enumeration, encode(value.rawValue, as: UInt8.self))
    }

    public static func uint8(_ field: Fields, _ value: Int?) -> FITField {
        FITField(field, .uint8, encode(value, as: UInt8.self))
    }

    public static func uint16(_ field: Fields, _ value: Int?) -> FITField {
        FITField(field, .uint16, encode(value, as: UInt16.self))
    }

    /// An array, cut to the 127 elements that a field can hold.
    public static func uint16s(_ field: Fields, _ values: [Int?]) -> FITField {
        let mostElements = Int(UInt8.max) / BaseType.uint16.size
        let bytes = values.prefix(mostElements).flatMap { encode($0, as: UInt16.self) }
        return FITField(field, .uint16, bytes)
    }

    public static func uint32(_ field: Fields, _ value: Int?) -> FITField {
        FITField(field, .uint32, encode(value, as: UInt32.self))
    }

    public static func sint32(_ field: Fields, _ value: Int?) -> FITField {
        FITField(field, .sint32, encode(value, as: Int32.self))
    }

    /// Zero is this type's invalid marker, so it is written as 1.
    public static func nonZeroUInt32(_ field: Fields, _ value: UInt32) -> FITField {
        FITField(field, .uint32z, max(1, value).littleEndianBytes)
    }

    /// Takes Unix seconds.
    public static func time(_ field: Fields, _ unixTime: Int?) -> FITField {
        uint32(field, unixTime.map { $0 - FITTime.epoch })
    }

    /// Long text is cut between characters, never inside one.
    public static func string(_ field: Fields, _ text: String) -> FITField {
        var bytes: [UInt8] = []
        for character in text {
            guard bytes.count + character.utf8.count <= FITWriter.mostTextBytes else { break }
            bytes += character.utf8
        }
        return FITField(field, .string, bytes + [0])
    }
}

private func encode<Wire: FixedWidthInteger>(_ value: Int?, as _: Wire.Type) -> [UInt8] {
    let invalid = Wire.max
    guard let value else { return invalid.littleEndianBytes }
    return min(Wire(clamping: value), invalid - 1).littleEndianBytes
}
