/// A zip as USDZ wants it: nothing compressed, and the data at a multiple of 64 bytes. No general archiver does that.
struct USDZPackage {
    private static let name = Array("model.usda".utf8)
    private static let alignment = 64
    private static let localHeaderBytes = 30
    private static let paddingHeaderBytes = 4
    /// The id that USD's own writer gives to the field that pads.
    private static let paddingID = 0x1986
    /// 1 January 1980, so that the same model gives the same bytes.
    private static let dosDate = 0x21

    private static let crcTable: [UInt32] = (0..<256).map { byte in
        (0..<8).reduce(UInt32(byte)) { crc, _ in crc & 1 == 1 ? crc >> 1 ^ 0xEDB8_8320 : crc >> 1 }
    }

    private(set) var bytes: [UInt8] = []

    init(layer: [UInt8]) {
        let crc = ~layer.reduce(UInt32.max) { crc, byte in
            Self.crcTable[Int(UInt8(truncatingIfNeeded: crc) ^ byte)] ^ crc >> 8
        }
        writeEntry(layer, crc: crc)
        let directoryStart = bytes.count
        writeDirectory(size: layer.count, crc: crc)
        writeEnd(directoryStart: directoryStart)
    }

    private mutating func writeEntry(_ layer: [UInt8], crc: UInt32) {
        let padding = Self.alignment - Self.localHeaderBytes - Self.name.count - Self.paddingHeaderBytes
        write(longs: 0x0403_4B50)
        writeDescription(size: layer.count, crc: crc)
        write(shorts: Self.paddingHeaderBytes + padding)
        bytes += Self.name
        write(shorts: Self.paddingID, padding)
        bytes += [UInt8](repeating: 0, count: padding)
        bytes += layer
    }

    private mutating func writeDirectory(size: Int, crc: UInt32) {
        write(longs: 0x0201_4B50)
        // The version that made it.
        write(shorts: 10)
        writeDescription(size: size, crc: crc)
        // No extra field or comment, the first disk, no attributes, and the entry at the very start.
        write(shorts: 0, 0, 0, 0)
        write(longs: 0, 0)
        bytes += Self.name
    }

    private mutating func writeEnd(directoryStart: Int) {
        let directoryBytes = bytes.count - directoryStart
        write(longs: 0x0605_4B50)
        // One disk, with one entry.
        write(shorts: 0, 0, 1, 1)
        write(longs: directoryBytes, directoryStart)
        // No comment.
        write(shorts: 0)
    }

    /// What both headers say of the entry.
    private mutating func writeDescription(size: Int, crc: UInt32) {
        // The version that it needs, no flags, stored, at midnight.
        write(shorts: 10, 0, 0, 0, Self.dosDate)
        write(longs: Int(crc), size, size)
        write(shorts: Self.name.count)
    }

    private mutating func write(shorts: Int...) {
        bytes += shorts.flatMap { withUnsafeBytes(of: UInt16(clamping: $0).littleEndian, Array.init) }
    }

    private mutating func write(longs: Int...) {
        bytes += longs.flatMap { withUnsafeBytes(of: UInt32(clamping: $0).littleEndian, Array.init) }
    }
}
