import ByteCoding
import FITCodec

/// Where things lie in a FIT file with the long header.
private enum FITFraming {
    static let headerSize = 14
    static let checksumSize = 2
    static let headerSizeIndex = 0
    static let protocolVersionIndex = 1
    static let dataSize = 4..<8
    static let headerChecksum = 12..<14
}

extension [UInt8] {
    var text: String { String(decoding: self, as: UTF8.self) }

    /// Or nearly every mutation would stop at the length or the checksum.
    ///
    /// An input whose protocol version is zero is left as it is, so that those checks are fuzzed too.
    var withSoundFITChecksum: [UInt8] {
        guard count > FITFraming.headerSize + FITFraming.checksumSize,
            self[FITFraming.headerSizeIndex] == FITFraming.headerSize,
            self[FITFraming.protocolVersionIndex] != 0
        else {
            return self
        }
        var file = Array(dropLast(FITFraming.checksumSize))
        let dataSize = UInt32(file.count - FITFraming.headerSize)
        file.replaceSubrange(FITFraming.dataSize, with: dataSize.littleEndianBytes)
        // Zero means that the header has no checksum of its own.
        file.replaceSubrange(FITFraming.headerChecksum, with: [0, 0])
        return file + fitChecksum(file[...]).littleEndianBytes
    }
}

extension Array {
    /// One element, picked by the input's length so that the fuzzer reaches them all.
    func picked(by input: [UInt8]) -> Element {
        self[input.count % count]
    }
}
