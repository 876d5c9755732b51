// This module is the part of Apple's CoreBluetooth that paincave uses, with the same names, over peripherals that
// tests script.

import Foundation

public final class CBUUID: NSObject {
    /// Short for the standard's own, and upper case, as Apple gives it.
    public let uuidString: String

    public init(string: String) {
        let isStandardInFull = string.hasPrefix("0000") && string.count > 4
        if isStandardInFull {
            let firstGroup = string.prefix(8)
            uuidString = firstGroup.suffix(4).uppercased()
        } else {
            uuidString = string.uppercased()
        }
    }
}

public class CBService: NSObject {
    public var characteristics: [CBCharacteristic]?
}

public class CBCharacteristic: NSObject {
    public let uuid: CBUUID
    public fileprivate(set) var properties = CBCharacteristicProperties.write
    public var value: Data?

    init(_ uuid: String) {
        self.uuid = CBUUID(string: uuid)
    }
}

public final class CBMutableService: CBService {
    public let uuid: CBUUID

    public init(type: CBUUID, primary: Bool) {
        uuid = type
    }
}

public final class CBMutableCharacteristic: CBCharacteristic {
    public init(type: CBUUID, properties: CBCharacteristicProperties, value: Data?, permissions: CBAttributePermissions)
    {
        precondition(value == nil || properties == .read, "Apple takes a fixed value only where it is read-only")
        super.init(type.uuidString)
        self.properties = properties
    }
}

public struct CBAttributePermissions: OptionSet, Sendable {
    public static let readable = Self(rawValue: 1 << 0)
    public static let writeable = Self(rawValue: 1 << 1)

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

public struct CBCharacteristicProperties: OptionSet, Sendable {
    public static let read = Self(rawValue: 1 << 1)
    public static let write = Self(rawValue: 1 << 3)
    public static let notify = Self(rawValue: 1 << 4)
    public static let indicate = Self(rawValue: 1 << 5)

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

public enum CBCharacteristicWriteType {
    case withResponse
    case withoutResponse
}
