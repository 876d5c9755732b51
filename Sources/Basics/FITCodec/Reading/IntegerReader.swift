/// How to read one whole-number field in the messages of one definition.
///
/// For a field that is absent, is no whole number, or is too small for its type, it reads nil.
struct IntegerReader {
    /// More than one in an array.
    private var elementCount = 0
    private var elementSize = 0
    private var fieldOffset = 0
    private var byteOrder = ByteOrder.littleEndian
    private var isSigned = false
    private var invalid: UInt32 = 0

    init(field number: UInt8, in definition: MessageDefinition) {
        guard let field = definition.field(number), let type = field.type else { return }
        guard type != .string, field.size >= type.size else { return }
        elementCount = Int(field.size) / type.size
        elementSize = type.size
        fieldOffset = Int(field.offset)
        byteOrder = definition.byteOrder
        isSigned = type.isSigned
        invalid = type.invalid
    }

    /// The valid elements of an array.
    func values(in bytes: [UInt8], at messageOffset: Int) -> [Int] {
        var values: [Int] = []
        values.reserveCapacity(elementCount)
        for element in 0..<elementCount {
            guard let value = value(in: bytes, at: messageOffset, element: element) else { continue }
            values.append(value)
        }
        return values
    }

    /// Nil also where the type's invalid marker stands.
    @inline(__always)
    func value(in bytes: [UInt8], at messageOffset: Int, element: Int = 0) -> Int? {
        let offset = messageOffset &+ fieldOffset &+ element &* elementSize
        let bits: UInt32
        switch elementSize {
        case 1: bits = UInt32(bytes[offset])
        case 2: bits = UInt32(bytes.uint16(at: offset, byteOrder))
        case 4: bits = bytes.uint32(at: offset, byteOrder)
        default: return nil
        }
        guard bits != invalid else { return nil }

        // A signed type's marker is its highest value. The bits above that are negative, in two's complement.
        guard isSigned, bits > invalid else { return Int(bits) }
        let modulus = (Int(invalid) &+ 1) &* 2
        return Int(bits) &- modulus
    }
}

extension [UInt8] {
    @inline(__always)
    func uint16(at offset: Int, _ order: ByteOrder) -> UInt16 {
        let littleEndian = UInt16(self[offset]) | UInt16(self[offset &+ 1]) << 8
        return order == .bigEndian ? littleEndian.byteSwapped : littleEndian
    }

    @inline(__always)
    func uint32(at offset: Int, _ order: ByteOrder) -> UInt32 {
        let low = UInt32(uint16(at: offset, .littleEndian))
        let high = UInt32(uint16(at: offset &+ 2, .littleEndian))
        let littleEndian = low | high << 16
        return order == .bigEndian ? littleEndian.byteSwapped : littleEndian
    }
}
