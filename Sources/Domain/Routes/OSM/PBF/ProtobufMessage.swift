import ByteCoding

/// One protocol buffer message. `Field` names the fields that are of use.
struct ProtobufMessage<Field: RawRepresentable<Int>> {
    struct Entry<Value> {
        let fieldNumber: Int
        let value: Value

        var field: Field? { Field(rawValue: fieldNumber) }
    }

    /// The length-delimited values, in order: text, bytes, messages and packed numbers.
    private(set) var parts: [Entry<ArraySlice<UInt8>>] = []
    private var numbers: [Entry<Int>] = []

    init(_ bytes: ArraySlice<UInt8>) throws {
        var cursor = ByteCursor(bytes)
        while cursor.remaining > 0 {
            // The low three bits of a key are the wire type, and the rest are the field's number.
            let key = try cursor.wrappedVarint()
            let fieldNumber = key >> 3
            switch WireType(rawValue: key & 0b111) {
            case .varint:
                try numbers.append(Entry(fieldNumber: fieldNumber, value: cursor.wrappedVarint()))
            case .lengthDelimited:
                let length = try cursor.wrappedVarint()
                try parts.append(Entry(fieldNumber: fieldNumber, value: cursor.take(length)))
            case .fixed64:
                try cursor.skip(8)
            case .fixed32:
                try cursor.skip(4)
            case nil:
                throw OSMPBF.damaged
            }
        }
    }

    /// Of a field that comes more than once, the last counts.
    func number(_ field: Field) -> Int? {
        numbers.last { $0.fieldNumber == field.rawValue }?.value
    }

    /// An `sint64`, which is 0 if it is absent.
    func signedNumber(_ field: Field) -> Int {
        zigzagDecoded(number(field) ?? 0)
    }

    func first(_ field: Field) -> ArraySlice<UInt8>? {
        parts.first { $0.fieldNumber == field.rawValue }?.value
    }

    func all(_ field: Field) -> [ArraySlice<UInt8>] {
        parts.filter { $0.fieldNumber == field.rawValue }.map { $0.value }
    }

    func strings(_ field: Field) -> [String] {
        all(field).map { String(decoding: $0, as: UTF8.self) }
    }

    func packedNumbers(_ field: Field) throws -> [Int] {
        var values: [Int] = []
        for part in parts where part.fieldNumber == field.rawValue {
            var cursor = ByteCursor(part.value)
            while cursor.remaining > 0 {
                try values.append(cursor.wrappedVarint())
            }
        }
        return values
    }

    /// Packed numbers, each written as its signed difference from the one before.
    func deltaCodedNumbers(_ field: Field) throws -> [Int] {
        var total = 0
        return try packedNumbers(field).map { delta in
            total &+= zigzagDecoded(delta)
            return total
        }
    }
}

private enum WireType: Int {
    case varint = 0
    case fixed64 = 1
    case lengthDelimited = 2
    case fixed32 = 5
}

/// 0, 1, 2, 3 and so on stand for 0, -1, 1, -2.
private func zigzagDecoded(_ value: Int) -> Int {
    let half = Int(bitPattern: UInt(bitPattern: value) >> 1)
    return value.isMultiple(of: 2) ? half : ~half
}

extension ByteCursor {
    /// A negative `int64` is written as its two's complement.
    fileprivate mutating func wrappedVarint() throws -> Int {
        try Int(truncatingIfNeeded: varint())
    }
}
