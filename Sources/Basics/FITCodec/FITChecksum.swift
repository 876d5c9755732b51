import ByteCoding

/// CRC-16/ARC, sixteen bytes at a time.
public func fitChecksum(_ bytes: ArraySlice<UInt8>) -> UInt16 {
    checksumTables.withUnsafeBufferPointer { tables in
        bytes.withUnsafeBytes { buffer in
            // Every index below is a table's number times 256, plus one byte.
            @inline(__always) func fold(_ word: UInt64, firstTable first: Int) -> UInt16 {
                @inline(__always) func entry(_ place: Int) -> UInt16 {
                    tables[
                        (first &- place) &* 256
                            &+ Int(truncatingIfNeeded: word &>> UInt64(truncatingIfNeeded: 8 &* place) & 0xFF)]
                }
                let low = entry(0) ^ entry(1) ^ entry(2) ^ entry(3)
                return entry(4) ^ entry(5) ^ entry(6) ^ entry(7) ^ low
            }
            var (crc, offset) = (UInt16(0), 0)
            while offset + 16 <= buffer.count {
                let first = buffer.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian
                let second = buffer.loadUnaligned(fromByteOffset: offset + 8, as: UInt64.self).littleEndian
                crc = fold(second, firstTable: 7) ^ fold(first ^ UInt64(crc), firstTable: 15)
                offset += 16
            }
            return buffer[offset...].reduce(crc) { $0 >> 8 ^ tables[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] }
        }
    }
}

/// Table n holds the effect of a byte that is followed by n others.
private let checksumTables: [UInt16] = {
    var tables = (0...255 as ClosedRange<UInt16>).map { byte in
        (0..<8).reduce(byte) { crc, _ in crc.hasBit(0) ? crc >> 1 ^ 0xA001 : crc >> 1 }
    }
    for index in 0..<15 * 256 { tables.append(tables[index] >> 8 ^ tables[Int(tables[index] & 0xFF)]) }
    return tables
}()
