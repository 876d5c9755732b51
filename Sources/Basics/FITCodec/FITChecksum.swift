import ByteCoding

/// CRC-16/ARC. It is zero over bytes that end in their own checksum.
public func fitChecksum(_ bytes: ArraySlice<UInt8>) -> UInt16 {
    ChecksumTables.all.withUnsafeBufferPointer { entries in
        bytes.withUnsafeBytes { buffer in
            ChecksumTables(entries: entries).checksum(of: buffer)
        }
    }
}

/// Works sixteen bytes at a time. Table n holds the effect of a byte that is followed by n others.
private struct ChecksumTables {
    private static let polynomial: UInt16 = 0xA001
    private static let tableSize = 256
    private static let bytesPerStep = 16

    /// The sixteen tables, end to end.
    static let all: [UInt16] = {
        var entries = (0...UInt8.max).map(checksum(ofByte:))
        for index in 0..<(bytesPerStep - 1) * tableSize {
            let inTableBefore = entries[index]
            entries.append((inTableBefore >> 8) ^ entries[Int(inTableBefore & 0xFF)])
        }
        return entries
    }()

    let entries: UnsafeBufferPointer<UInt16>

    func checksum(of buffer: UnsafeRawBufferPointer) -> UInt16 {
        var crc: UInt16 = 0
        var offset = 0
        while offset + Self.bytesPerStep <= buffer.count {
            let first = buffer.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian
            let second = buffer.loadUnaligned(fromByteOffset: offset + 8, as: UInt64.self).littleEndian
            crc = effect(of: second, followedBy: 0) ^ effect(of: first ^ UInt64(crc), followedBy: 8)
            offset += Self.bytesPerStep
        }
        for byte in buffer[offset...] {
            let index = UInt8(truncatingIfNeeded: crc) ^ byte
            crc = (crc >> 8) ^ entries[Int(index)]
        }
        return crc
    }

    /// The effect of eight bytes, after which the step has `laterBytes` more.
    @inline(__always)
    private func effect(of word: UInt64, followedBy laterBytes: Int) -> UInt16 {
        @inline(__always)
        func entry(_ place: Int) -> UInt16 {
            let byte = UInt8(truncatingIfNeeded: word &>> UInt64(truncatingIfNeeded: 8 &* place))
            let table = laterBytes &+ 7 &- place
            return entries[table &* Self.tableSize &+ Int(byte)]
        }
        let low = entry(0) ^ entry(1) ^ entry(2) ^ entry(3)
        let high = entry(4) ^ entry(5) ^ entry(6) ^ entry(7)
        return high ^ low
    }

    private static func checksum(ofByte byte: UInt8) -> UInt16 {
        var crc = UInt16(byte)
        for _ in 0..<8 {
            let carries = crc.hasBit(0)
            crc >>= 1
            if carries { crc ^= polynomial }
        }
        return crc
    }
}
