/// A D-Bus value. Variants are unwrapped on reading, and added round a dictionary's values on writing.
package enum BusValue: Equatable, Sendable {
    case bool(Bool)
    /// Any whole number is read as this. It is written with 32 bits and a sign.
    case integer(Int)
    case string(String)
    case bytes([UInt8])
    case list([BusValue])
    case dictionary([String: BusValue])

    // Only for writing, where a method takes that very type.
    indirect case variant(BusValue)
    case uint16(UInt16)
    case uint32(UInt32)
    case objectPath(String)
    /// The answer to `GetManagedObjects`: properties by path, and then by interface.
    case objects([String: [String: [String: BusValue]]])

    package var string: String? {
        guard case .string(let value) = self else { return nil }
        return value
    }

    package var integer: Int? {
        guard case .integer(let value) = self else { return nil }
        return value
    }

    package var bytes: [UInt8]? {
        guard case .bytes(let value) = self else { return nil }
        return value
    }

    /// Empty unless this is a list.
    package var strings: [String] {
        guard case .list(let items) = self else { return [] }
        return items.compactMap(\.string)
    }

    /// Empty unless this is a dictionary.
    package var dictionary: [String: BusValue] {
        guard case .dictionary(let entries) = self else { return [:] }
        return entries
    }

    /// A dictionary of dictionaries, as the interfaces of an object come.
    package var dictionaries: [String: [String: BusValue]] {
        dictionary.mapValues(\.dictionary)
    }
}
