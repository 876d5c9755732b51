/// A service that the hub offers.
public struct GATTService: Equatable, Sendable {
    public let id: GATTID
    public internal(set) var characteristics: [GATTCharacteristic]
    /// What an advertisement says with it, if anything.
    public var advertisedData: [UInt8]?
}

/// One value of such a service.
public struct GATTCharacteristic: Equatable, Sendable {
    /// The raw values are BlueZ's names for them.
    public enum Access: String, Sendable {
        case read, write, notify, indicate
    }

    public let id: GATTID
    public let access: Set<Access>
    /// The answer to a read.
    public var value: [UInt8] = []

    public var canBeSubscribedTo: Bool { access.contains(.notify) || access.contains(.indicate) }
}

extension [GATTService] {
    public subscript(characteristic id: GATTID) -> GATTCharacteristic? {
        lazy.flatMap(\.characteristics).first { $0.id == id }
    }

    /// Later reads give these bytes.
    public mutating func setValue(_ bytes: [UInt8], of id: GATTID) {
        for service in indices {
            guard let index = self[service].characteristics.firstIndex(where: { $0.id == id }) else { continue }
            self[service].characteristics[index].value = bytes
        }
    }
}
