import ByteCoding
import Quantities

/// Reads OpenStreetMap's PBF format: a row of blobs, each after a header that gives its type and size.
struct OSMPBF {
    static let damaged = Problem("It is cut off, damaged, or not an OpenStreetMap file. Download it again.")

    /// The format's own limits.
    private static let mostHeaderBytes = 64 << 10
    private static let mostBlobBytes = 32 << 20
    /// Each header comes after its length, which is big-endian.
    private static let lengthBytes = 4
    private static let schemaFeature = "OsmSchema-V0.6"
    private static let knownFeatures = [schemaFeature, "DenseNodes"]

    let sink: any OSMSink
    let inflate: MapFile.Inflate

    func read(_ nextChunk: @escaping MapFile.NextChunk) throws {
        var input = ChunkedInput(nextChunk)
        do {
            try readBlobs(from: &input)
        } catch is Truncated {
            throw Self.damaged
        }
    }

    private func readBlobs(from input: inout ChunkedInput) throws {
        var isFirst = true
        while try input.hasMore() {
            let header = try nextHeader(from: &input)
            let blobBytes = try input.take(header.number(.dataSize) ?? 0, limit: Self.mostBlobBytes)
            let block = try unpack(ProtobufMessage(blobBytes))
            if isFirst {
                try checkFeatures(of: ProtobufMessage(block))
            } else if header.strings(.type).first == "OSMData" {
                try PBFBlock(ProtobufMessage(block)).read(into: sink)
            }
            isFirst = false
        }
    }

    private func nextHeader(from input: inout ChunkedInput) throws -> ProtobufMessage<PBFFields.BlobHeader> {
        var length = 0
        for byte in try input.take(Self.lengthBytes, limit: Self.lengthBytes) {
            length = length << 8 | Int(byte)
        }
        return try ProtobufMessage(input.take(length, limit: Self.mostHeaderBytes))
    }

    private func unpack(_ blob: ProtobufMessage<PBFFields.Blob>) throws -> ArraySlice<UInt8> {
        if let raw = blob.first(.raw) { return raw }
        guard let packed = blob.first(.zlibData) else {
            throw Problem("It is damaged, or packed with something other than zlib.")
        }
        // No real map packs a hundred to one, so a small file cannot make us do much work.
        let believableSize = min(Self.mostBlobBytes, 1_000_000 + packed.count * 100)
        guard let size = blob.number(.rawSize), (0...believableSize).contains(size) else { throw Self.damaged }
        guard let bytes = inflate(Array(packed), size) else { throw Self.damaged }
        return bytes[...]
    }

    private func checkFeatures(of header: ProtobufMessage<PBFFields.HeaderBlock>) throws {
        let required = header.strings(.requiredFeatures)
        guard required.contains(Self.schemaFeature) else { throw Self.damaged }
        guard required.allSatisfy(Self.knownFeatures.contains) else {
            throw Problem("It holds a map's history or changes. Use a plain extract.")
        }
    }
}

/// Cuts a stream of chunks into pieces of the sizes that are asked for.
private struct ChunkedInput {
    private let nextChunk: MapFile.NextChunk
    private var waiting: ArraySlice<UInt8> = []

    init(_ nextChunk: @escaping MapFile.NextChunk) {
        self.nextChunk = nextChunk
    }

    mutating func hasMore() throws -> Bool {
        try fill(to: 1)
        return !waiting.isEmpty
    }

    /// The count comes from the file, so it is checked before anything is gathered.
    mutating func take(_ count: Int, limit: Int) throws -> ArraySlice<UInt8> {
        guard (1...limit).contains(count) else { throw OSMPBF.damaged }
        try fill(to: count)
        guard waiting.count >= count else { throw OSMPBF.damaged }
        let taken = waiting.prefix(count)
        waiting = waiting.dropFirst(count)
        return taken
    }

    /// It stops short at the end of the file.
    private mutating func fill(to count: Int) throws {
        guard waiting.count < count else { return }
        // A copy lets go of the bytes that have been taken.
        var gathered = Array(waiting)
        while gathered.count < count {
            let chunk = try nextChunk()
            guard !chunk.isEmpty else { break }
            gathered += chunk
        }
        waiting = gathered[...]
    }
}
