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

public final class CBService: NSObject {
    public var characteristics: [CBCharacteristic]?
}

public final class CBCharacteristic: NSObject {
    public let uuid: CBUUID
    public let properties = CBCharacteristicProperties.write
    public var value: Data?

    init(_ uuid: String) {
        self.uuid = CBUUID(string: uuid)
    }
}

public struct CBCharacteristicProperties: OptionSet, Sendable {
    public static let write = Self(rawValue: 1 << 3)

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

public enum CBCharacteristicWriteType {
    case withResponse
    case withoutResponse
}
