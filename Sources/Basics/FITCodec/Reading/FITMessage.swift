/// One message of a file. Its fields are read when asked for, in the units that the profile gives them.
public struct FITMessage<Fields: FITMessageType> {
    let bytes: [UInt8]
    let definition: MessageDefinition
    let entry: MessageIndex.Entry

    /// Where it lies in the file.
    public var offset: Int { Int(entry.offset) }

    /// Its timestamp in Unix seconds, whether that is a field or was compressed into its header.
    public var time: Int? { entry.unixTime }

    /// A whole number. Nil if the field is absent or invalid.
    public subscript(field: Fields) -> Int? {
        IntegerReader(field: field.rawValue, in: definition).value(in: bytes, at: offset)
    }

    /// A field that holds one of the profile's named values.
    public func enumeration<Value: FITEnumeration>(_ field: Fields) -> Value? {
        self[field].map(Value.init(rawValue:))
    }

    /// A field that holds a time, in Unix seconds.
    public func time(_ field: Fields) -> Int? {
        self[field].map { $0 + FITTime.epoch }
    }

    /// The valid elements of an array.
    public func values(_ field: Fields) -> [Int] {
        IntegerReader(field: field.rawValue, in: definition).values(in: bytes, at: offset)
    }

    /// The field's bytes, whatever its type. Empty if it is absent.
    public func rawBytes(_ field: Fields) -> ArraySlice<UInt8> {
        guard let layout = definition.field(field.rawValue) else { return [] }
        let start = offset + Int(layout.offset)
        return bytes[start..<start + Int(layout.size)]
    }

    /// Ends at a zero or at the field's end, since not every device writes the zero. Empty if it is absent.
    public func text(_ field: Fields) -> String {
        let utf8 = rawBytes(field).prefix { $0 != 0 }
        return String(decoding: utf8, as: UTF8.self)
    }
}
