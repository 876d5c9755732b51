import ByteCoding

/// The force on the handle through the last drive. It comes in several packets.
public struct ForceCurve: Equatable, Sendable {
    /// In pounds, at even steps of time. Empty until a whole curve has come.
    public private(set) var pounds: [Int] = []
    /// Of the one before.
    public private(set) var earlierPounds: [Int] = []

    private var gathered: [Int] = []
    /// Nil while the rest of a curve with a packet missing goes by.
    private var nextPacket: Int?

    mutating func add(packet bytes: [UInt8]) {
        do {
            var cursor = ByteCursor(bytes)
            try add(&cursor)
        } catch {
            nextPacket = nil
        }
    }

    private mutating func add(_ cursor: inout ByteCursor) throws(Truncated) {
        let counts = try cursor.uint8()
        let packetCount = counts >> 4
        let pointCount = counts & 0x0F
        let number = try cursor.uint8()
        if number == 0 {
            gathered = []
            nextPacket = 0
        }
        guard number == nextPacket, number < packetCount else {
            nextPacket = nil
            return
        }

        for _ in 0..<pointCount {
            try gathered.append(cursor.uint16())
        }
        nextPacket = number + 1
        if nextPacket == packetCount {
            earlierPounds = pounds
            pounds = gathered
        }
    }
}
