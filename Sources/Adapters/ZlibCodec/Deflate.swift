internal import CZlib

/// The zlib format, for stored samples and maps, and for the blocks of an OpenStreetMap file.
public enum Deflate {
    /// Higher levels cost an import much time, and save little.
    private static let level: Int32 = 1

    public static func compress(_ bytes: [UInt8]) -> [UInt8] {
        var size = compressBound(uLong(bytes.count))
        return [UInt8](unsafeUninitializedCapacity: Int(size)) { buffer, count in
            let status = compress2(buffer.baseAddress, &size, bytes, uLong(bytes.count), level)
            count = status == Z_OK ? Int(size) : 0
        }
    }

    /// Nil unless it is sound and gives exactly `size` bytes.
    public static func expand(_ bytes: [UInt8], to size: Int) -> [UInt8]? {
        guard size >= 0 else { return nil }
        var expanded = [UInt8](repeating: 0, count: size)
        var written = uLong(size)
        let status = uncompress(&expanded, &written, bytes, uLong(bytes.count))
        guard status == Z_OK, written == size else { return nil }
        return expanded
    }
}
