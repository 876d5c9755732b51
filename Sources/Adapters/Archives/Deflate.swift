internal import CZlib

public enum Deflate {
    public static func compress(_ bytes: [UInt8]) -> [UInt8] {
        var size = compressBound(uLong(bytes.count))
        return [UInt8](unsafeUninitializedCapacity: Int(size)) { buffer, count in
            count = compress2(buffer.baseAddress, &size, bytes, uLong(bytes.count), 3) == Z_OK ? Int(size) : 0
        }
    }

    /// Nil unless it is sound and gives exactly `size` bytes.
    public static func expand(_ bytes: [UInt8], to size: Int) -> [UInt8]? {
        var (result, written) = ([UInt8](repeating: 0, count: size), uLong(size))
        return uncompress(&result, &written, bytes, uLong(bytes.count)) == Z_OK && written == size ? result : nil
    }
}
