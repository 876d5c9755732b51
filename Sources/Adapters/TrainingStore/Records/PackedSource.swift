import Activities
import ByteCoding
import Physiology
import ZlibCodec

/// A source made ready to store. This is the slow part, so it can be done on any core before the writing.
public struct PackedSource: Sendable {
    public var source: ActivitySource
    /// Of the files that it was read from.
    public let originalNames: [String]
    /// Those that its activity has, as long as it has no other source.
    public let figures: ActivityFigures
    let samples: [UInt8]

    public init(_ source: ActivitySource, recording: Recording, originalNames: [String] = []) {
        self.source = source
        self.originalNames = originalNames
        figures = ActivityFigures(of: Activity(header: source.header, recording: recording), madeFrom: [source])
        samples = SamplesBlob.bytes(of: recording)
    }

    public func unpacked() throws -> RecordedSource {
        try RecordedSource(source, recording: SamplesBlob.recording(in: samples))
    }
}

/// The column `activity.curve`: tenths of a watt for each of the curve's durations, as two bytes, low byte first.
enum CurveBlob {
    static func bytes(of curve: PowerCurve) -> [UInt8] {
        curve.tenths.flatMap(\.littleEndianBytes)
    }

    static func curve(in bytes: [UInt8]) -> PowerCurve {
        PowerCurve(tenths: bytes.littleEndianWords)
    }
}

/// The column `activity.outline`: watts, in two bytes each.
enum OutlineBlob {
    static func bytes(of outline: PowerOutline) -> [UInt8] {
        outline.watts.flatMap(\.littleEndianBytes)
    }

    static func outline(in bytes: [UInt8]) -> PowerOutline {
        PowerOutline(watts: bytes.littleEndianWords)
    }
}

extension [UInt8] {
    fileprivate var littleEndianWords: [UInt16] {
        stride(from: 0, to: count - 1, by: 2).map { UInt16(self[$0]) | UInt16(self[$0 + 1]) << 8 }
    }
}

/// The column `recording.samples`: the length of the recording's encoded form as four bytes, then that form, deflated.
enum SamplesBlob {
    private struct Damaged: Error {}

    private static let lengthBytes = 4
    private static let mostEncodedBytes = 200_000_000

    static func bytes(of recording: Recording) -> [UInt8] {
        let encoded = recording.encoded
        return UInt32(clamping: encoded.count).littleEndianBytes + Deflate.compress(encoded)
    }

    static func recording(in bytes: [UInt8]) throws -> Recording {
        try Recording(encoded: expanded(bytes))
    }

    /// It throws at any damage, because the deflated form has a checksum.
    static func expanded(_ bytes: [UInt8]) throws -> [UInt8] {
        let length = bytes.prefix(lengthBytes).reversed().reduce(0) { $0 << 8 | Int($1) }
        let deflated = Array(bytes.dropFirst(lengthBytes))
        guard length < mostEncodedBytes, let encoded = Deflate.expand(deflated, to: length) else { throw Damaged() }
        return encoded
    }
}
