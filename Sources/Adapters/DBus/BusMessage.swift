internal import CSystemd

/// D-Bus's codes for types.
private enum TypeCode: Unicode.Scalar {
    case boolean = "b"
    case byte = "y"
    case int16 = "n"
    case uint16 = "q"
    case int32 = "i"
    case uint32 = "u"
    case string = "s"
    case objectPath = "o"
    case signature = "g"
    case array = "a"
    case variant = "v"
    case dictionaryEntry = "e"
    case structure = "r"

    init?(character: CChar) {
        self.init(rawValue: Unicode.Scalar(UInt8(truncatingIfNeeded: character)))
    }

    var character: CChar { CChar(truncatingIfNeeded: rawValue.value) }
}

/// Reads and writes the arguments of an sd-bus message, which it does not own.
struct BusMessage {
    let pointer: OpaquePointer

    // MARK: Reading

    /// Reads to the end of the message, or of the container that it is in.
    func readAll() -> [BusValue] {
        var values: [BusValue] = []
        var type: CChar = 0
        var contents: UnsafePointer<CChar>?
        while sd_bus_message_peek_type(pointer, &type, &contents) > 0 {
            let contentsSignature = contents.map(String.init(cString:))
            guard let value = read(type, contents: contentsSignature) else { break }
            values.append(value)
        }
        return values
    }

    private func read(_ type: CChar, contents: String?) -> BusValue? {
        switch TypeCode(character: type) {
        case .boolean:
            guard let number = readBasic(type, startingFrom: Int32(0)) else { return nil }
            return .bool(number != 0)
        case .int16:
            return readInteger(type, as: Int16.self)
        case .uint16:
            return readInteger(type, as: UInt16.self)
        case .int32:
            return readInteger(type, as: Int32.self)
        case .uint32:
            return readInteger(type, as: UInt32.self)
        case .string, .objectPath, .signature:
            return readString(type)
        case .array where contents == "y":
            return readBytes()
        case .array where contents?.hasPrefix("{") == true:
            return readContainer(type, contents: contents).map(Self.dictionary)
        case .array, .dictionaryEntry, .structure:
            return readContainer(type, contents: contents).map(BusValue.list)
        case .variant:
            return readContainer(type, contents: contents)?.first
        case .byte, nil:
            // No other number is of use to us, so an empty list keeps its place. Eight bytes hold any of them.
            guard readBasic(type, startingFrom: UInt64(0)) != nil else { return nil }
            return .list([])
        }
    }

    /// `Value` must be at least as large as the type that is read.
    private func readBasic<Value>(_ type: CChar, startingFrom initial: Value) -> Value? {
        var value = initial
        let status = withUnsafeMutablePointer(to: &value) { sd_bus_message_read_basic(pointer, type, $0) }
        return status > 0 ? value : nil
    }

    private func readInteger<Number: FixedWidthInteger>(_ type: CChar, as _: Number.Type) -> BusValue? {
        readBasic(type, startingFrom: Number.zero).map { .integer(Int(clamping: $0)) }
    }

    private func readString(_ type: CChar) -> BusValue? {
        var characters: UnsafePointer<CChar>?
        guard sd_bus_message_read_basic(pointer, type, &characters) > 0, let characters else { return nil }
        return .string(String(cString: characters))
    }

    private func readBytes() -> BusValue? {
        var start: UnsafeRawPointer?
        var count = 0
        guard sd_bus_message_read_array(pointer, TypeCode.byte.character, &start, &count) >= 0 else { return nil }
        return .bytes(Array(UnsafeRawBufferPointer(start: start, count: count)))
    }

    private func readContainer(_ type: CChar, contents: String?) -> [BusValue]? {
        guard sd_bus_message_enter_container(pointer, type, contents) > 0 else { return nil }
        defer { sd_bus_message_exit_container(pointer) }
        return readAll()
    }

    /// Each entry has been read as a list of its key and its value. Those whose key is no string are left out.
    private static func dictionary(of entries: [BusValue]) -> BusValue {
        var dictionary: [String: BusValue] = [:]
        for case .list(let pair) in entries {
            guard let key = pair.first?.string else { continue }
            dictionary[key] = pair.last
        }
        return .dictionary(dictionary)
    }

    // MARK: Writing

    func append(contentsOf values: [BusValue]) {
        for value in values {
            append(value)
        }
    }

    func append(_ value: BusValue) {
        switch value {
        case .bool(let isTrue):
            appendNumber(Int32(isTrue ? 1 : 0), as: .boolean)
        case .integer(let integer):
            appendNumber(Int32(clamping: integer), as: .int32)
        case .uint16(let number):
            appendNumber(number, as: .uint16)
        case .uint32(let number):
            appendNumber(number, as: .uint32)
        case .objectPath(let path):
            sd_bus_message_append_basic(pointer, TypeCode.objectPath.character, path)
        case .string(let text):
            sd_bus_message_append_basic(pointer, TypeCode.string.character, text)
        case .bytes(let bytes):
            sd_bus_message_append_array(pointer, TypeCode.byte.character, bytes, bytes.count)
        case .list(let items):
            appendContainer(.array, contents: Self.elementSignature(of: items)) {
                append(contentsOf: items)
            }
        case .dictionary(let entries):
            appendContainer(.array, contents: "{sv}") {
                for (key, value) in entries {
                    appendEntry(key: key, value: value)
                }
            }
        case .variant(let inner):
            appendContainer(.variant, contents: Self.signature(of: inner)) {
                append(inner)
            }
        case .objects(let objects):
            appendContainer(.array, contents: "{oa{sa{sv}}}") {
                for (path, interfaces) in objects.sorted(by: { $0.key < $1.key }) {
                    appendObject(at: path, interfaces: interfaces)
                }
            }
        }
    }

    private func appendNumber(_ number: some FixedWidthInteger, as type: TypeCode) {
        _ = withUnsafeBytes(of: number) { sd_bus_message_append_basic(pointer, type.character, $0.baseAddress) }
    }

    private func appendObject(at path: String, interfaces: [String: [String: BusValue]]) {
        appendContainer(.dictionaryEntry, contents: "oa{sa{sv}}") {
            append(.objectPath(path))
            appendContainer(.array, contents: "{sa{sv}}") {
                for (interface, properties) in interfaces {
                    appendContainer(.dictionaryEntry, contents: "sa{sv}") {
                        append(.string(interface))
                        append(.dictionary(properties))
                    }
                }
            }
        }
    }

    private func appendEntry(key: String, value: BusValue) {
        appendContainer(.dictionaryEntry, contents: "sv") {
            append(.string(key))
            append(.variant(value))
        }
    }

    private func appendContainer(_ type: TypeCode, contents: String, fill: () -> Void) {
        sd_bus_message_open_container(pointer, type.character, contents)
        fill()
        sd_bus_message_close_container(pointer)
    }

    private static func signature(of value: BusValue) -> String {
        switch value {
        case .bool: "b"
        case .integer: "i"
        case .uint16: "q"
        case .uint32: "u"
        case .objectPath: "o"
        case .objects: "a{oa{sa{sv}}}"
        case .string: "s"
        case .bytes: "ay"
        case .list(let items): "a" + elementSignature(of: items)
        case .dictionary: "a{sv}"
        case .variant: "v"
        }
    }

    /// An empty list is taken to be one of strings.
    private static func elementSignature(of items: [BusValue]) -> String {
        signature(of: items.first ?? .string(""))
    }
}
