internal import CSystemd

/// A D-Bus value. Variants are unwrapped on reading, and added round a dictionary's values on writing.
enum BusValue: Equatable, Sendable {
    case bool(Bool)
    case integer(Int)
    case string(String)
    case bytes([UInt8])
    case list([BusValue])
    case dictionary([String: BusValue])

    var string: String? { if case .string(let value) = self { value } else { nil } }
    var integer: Int? { if case .integer(let value) = self { value } else { nil } }
    var bytes: [UInt8]? { if case .bytes(let value) = self { value } else { nil } }
    var strings: [String] { if case .list(let items) = self { items.compactMap(\.string) } else { [] } }
    var dictionary: [String: BusValue] { if case .dictionary(let entries) = self { entries } else { [:] } }

    /// Reads to the end of the message, or of the container that it is in.
    static func readAll(from message: OpaquePointer) -> [BusValue] {
        var values: [BusValue] = []
        var type: CChar = 0
        var contents: UnsafePointer<CChar>?
        while sd_bus_message_peek_type(message, &type, &contents) > 0 {
            guard let value = read(type, contents: contents.map(String.init(cString:)), from: message) else { break }
            values.append(value)
        }
        return values
    }

    func append(to message: OpaquePointer) {
        func container(_ type: Unicode.Scalar, _ contents: String, _ fill: () -> Void) {
            sd_bus_message_open_container(message, Self.code(type), contents)
            fill()
            sd_bus_message_close_container(message)
        }
        switch self {
        case .bool(let value):
            withUnsafePointer(to: Int32(value ? 1 : 0)) { _ = sd_bus_message_append_basic(message, Self.code("b"), $0) }
        case .integer(let value):
            withUnsafePointer(to: Int64(value)) { _ = sd_bus_message_append_basic(message, Self.code("x"), $0) }
        case .string(let value): sd_bus_message_append_basic(message, Self.code("s"), value)
        case .bytes(let value): sd_bus_message_append_array(message, Self.code("y"), value, value.count)
        case .list(let items):
            container("a", String(signature.dropFirst())) { for item in items { item.append(to: message) } }
        case .dictionary(let entries):
            container("a", "{sv}") {
                for (key, value) in entries {
                    container("e", "sv") {
                        BusValue.string(key).append(to: message)
                        container("v", value.signature) { value.append(to: message) }
                    }
                }
            }
        }
    }

    private var signature: String {
        switch self {
        case .bool: "b"
        case .integer: "x"
        case .string: "s"
        case .bytes: "ay"
        case .list(let items): "a" + (items.first?.signature ?? "s")
        case .dictionary: "a{sv}"
        }
    }

    private static func code(_ type: Unicode.Scalar) -> CChar { CChar(truncatingIfNeeded: type.value) }

    private static func read(_ type: CChar, contents: String?, from message: OpaquePointer) -> BusValue? {
        func basic<Value>(_ initial: Value) -> Value? {
            var value = initial
            return withUnsafeMutablePointer(to: &value) { sd_bus_message_read_basic(message, type, $0) } > 0
                ? value : nil
        }
        switch Unicode.Scalar(UInt8(truncatingIfNeeded: type)) {
        case "b": return basic(Int32(0)).map { .bool($0 != 0) }
        case "n": return basic(Int16(0)).map { .integer(Int($0)) }
        case "s", "o", "g": return basic(UnsafePointer<CChar>?.none)?.map { .string(String(cString: $0)) }
        case "a" where contents == "y":
            var (start, count): (UnsafeRawPointer?, Int) = (nil, 0)
            guard sd_bus_message_read_array(message, code("y"), &start, &count) >= 0 else { return nil }
            return .bytes(Array(UnsafeRawBufferPointer(start: start, count: count)))
        case "a", "v", "e", "r":
            guard sd_bus_message_enter_container(message, type, contents) > 0 else { return nil }
            let items = readAll(from: message)
            sd_bus_message_exit_container(message)
            if type == code("v") { return items.first }
            guard type == code("a"), contents?.hasPrefix("{") == true else { return .list(items) }
            var entries: [String: BusValue] = [:]
            for case .list(let pair) in items { if let key = pair.first?.string { entries[key] = pair.last } }
            return .dictionary(entries)
        // No other number is of use to us. Eight bytes hold any of them.
        default: return basic(UInt64(0)).map { _ in .list([]) }
        }
    }
}
