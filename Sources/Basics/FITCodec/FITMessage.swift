import ByteCoding

/// One FIT message, with its fields already in their wire units.
public struct FITMessage: Sendable {
    public let number: UInt16
    public let fields: [FITField]

    public init(number: UInt16, _ fields: [FITField]) {
        self.number = number
        self.fields = fields
    }

    /// FIT counts seconds from the last day of 1989.
    public static let epoch = 631_065_600

    public static func time(unix: Int) -> Int { unix - epoch }
}

/// A missing value is written as its type's invalid marker. One that does not fit stops just short of the marker.
public struct FITField: Sendable {
    let number: UInt8
    let baseType: UInt8
    let bytes: [UInt8]

    public static func enumeration(_ number: UInt8, _ value: Int?) -> FITField {
        FITField(number: number, baseType: 0x00, bytes: encode(value, as: UInt8.self))
    }

    public static func uint8(_ number: UInt8, _ value: Int?) -> FITField {
        FITField(number: number, baseType: 0x02, bytes: encode(value, as: UInt8.self))
    }

    public static func uint16(_ number: UInt8, _ value: Int?) -> FITField { uint16s(number, [value]) }

    public static func uint16s(_ number: UInt8, _ values: [Int?]) -> FITField {
        FITField(number: number, baseType: 0x84, bytes: values.prefix(127).flatMap { encode($0, as: UInt16.self) })
    }

    public static func uint32(_ number: UInt8, _ value: Int?) -> FITField {
        FITField(number: number, baseType: 0x86, bytes: encode(value, as: UInt32.self))
    }

    public static func sint32(_ number: UInt8, _ value: Int?) -> FITField {
        FITField(number: number, baseType: 0x85, bytes: encode(value, as: Int32.self))
    }

    public static func nonZeroUInt32(_ number: UInt8, _ value: UInt32) -> FITField {
        FITField(number: number, baseType: 0x8C, bytes: max(1, value).littleEndianBytes)
    }

    /// Long text is cut between characters, never inside one.
    public static func string(_ number: UInt8, _ text: String) -> FITField {
        var bytes: [UInt8] = []
        for character in text {
            guard bytes.count + character.utf8.count < 200 else { break }
            bytes += character.utf8
        }
        return FITField(number: number, baseType: 0x07, bytes: bytes + [0])
    }

    private static func encode<Wire: FixedWidthInteger>(_ value: Int?, as _: Wire.Type) -> [UInt8] {
        (value.map { min(Wire(clamping: $0), .max - 1) } ?? .max).littleEndianBytes
    }
}
