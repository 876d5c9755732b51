import ByteCoding
import Quantities

/// The fields of one protocol buffer message, in order.
private struct Message {
    private(set) var numbers: [(field: Int, value: Int)] = []
    private(set) var parts: [(field: Int, bytes: ArraySlice<UInt8>)] = []

    init(_ bytes: ArraySlice<UInt8>) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        while cursor.remaining > 0 {
            let key = try Int(truncatingIfNeeded: cursor.varint())
            switch key & 7 {
            case 0: try numbers.append((key >> 3, Int(truncatingIfNeeded: cursor.varint())))
            case 2: try parts.append((key >> 3, cursor.take(Int(truncatingIfNeeded: cursor.varint()))))
            default: try cursor.skip([1: 8, 5: 4][key & 7] ?? -1)
            }
        }
    }

    func number(_ field: Int) -> Int? { numbers.last { $0.field == field }?.value }

    func all(_ field: Int) -> [ArraySlice<UInt8>] { parts.filter { $0.field == field }.map(\.bytes) }

    func packed(_ field: Int) throws(Truncated) -> [Int] {
        var values: [Int] = []
        for part in all(field) {
            var cursor = ByteCursor(part)
            while cursor.remaining > 0 { try values.append(Int(truncatingIfNeeded: cursor.varint())) }
        }
        return values
    }

    func deltas(_ field: Int) throws(Truncated) -> [Int] {
        var total = 0
        return try packed(field).map {
            total &+= Self.signed($0)
            return total
        }
    }

    static func signed(_ zigzag: Int) -> Int { Int(bitPattern: UInt(bitPattern: zigzag) >> 1) ^ -(zigzag & 1) }
}

struct OSMPBF {
    private static let mostBlockBytes = 32 << 20

    let sink: any OSMSink
    let inflate: MapFile.Inflate

    func read(_ next: () throws -> [UInt8]) throws {
        var (waiting, isFirst) = (ArraySlice<UInt8>(), true)
        func take(_ count: Int) throws -> ArraySlice<UInt8> {
            if waiting.count < count { waiting = Array(waiting)[...] }
            while waiting.count < count, case let chunk = try next(), !chunk.isEmpty { waiting += chunk }
            defer { waiting = waiting.dropFirst(count) }
            return waiting.prefix(count)
        }
        func takeWhole(_ count: Int?, atMost limit: Int) throws -> ArraySlice<UInt8> {
            guard let count, 1...limit ~= count, case let bytes = try take(count), bytes.count == count else {
                throw Self.damaged
            }
            return bytes
        }
        do {
            while case let length = try take(4), !length.isEmpty {
                let header = try Message(
                    takeWhole(length.count == 4 ? length.reduce(0) { $0 << 8 | Int($1) } : nil, atMost: 65_536))
                let block = try Message(unpack(Message(takeWhole(header.number(3), atMost: Self.mostBlockBytes))))
                if isFirst {
                    try check(header: block)
                } else if header.all(1).first?.elementsEqual("OSMData".utf8) == true {
                    try read(block: block)
                }
                isFirst = false
            }
        } catch is Truncated {
            throw Self.damaged
        }
    }

    private static let damaged = Problem("It is cut off, damaged, or not an OpenStreetMap file. Download it again.")

    private func unpack(_ blob: Message) throws -> ArraySlice<UInt8> {
        if let raw = blob.all(1).first { return raw }
        guard let packed = blob.all(3).first else {
            throw Problem("It is damaged, or packed with something other than zlib.")
        }
        guard let size = blob.number(2), 0...min(Self.mostBlockBytes, 1_000_000 + packed.count * 100) ~= size,
            let bytes = inflate(Array(packed), size)
        else { throw Self.damaged }
        return bytes[...]
    }

    private func check(header: Message) throws {
        let needs = header.all(4).map { String(decoding: $0, as: UTF8.self) }
        guard needs.contains("OsmSchema-V0.6") else { throw Self.damaged }
        guard Set(needs).isSubset(of: ["OsmSchema-V0.6", "DenseNodes"]) else {
            throw Problem("It holds a map's history or changes. Use a plain extract.")
        }
    }

    private func read(block: Message) throws {
        let strings = try Message(block.all(1).first ?? []).all(1).map { String(decoding: $0, as: UTF8.self) }
        let isUsed = strings.map(usedOSMKeys.contains)
        let (grain, north, east) = (
            Double(block.number(17) ?? 100), Double(block.number(19) ?? 0), Double(block.number(20) ?? 0)
        )
        func tags(_ pairs: some Sequence<(Int, Int)>) -> [String: String] {
            pairs.reduce(into: [:]) { if isUsed[safe: $1.0] == true { $0[strings[$1.0]] = strings[safe: $1.1] } }
        }
        func add(_ id: Int, _ latitude: Int, _ longitude: Int, _ tags: [String: String]) {
            let place = Coordinate(
                latitude: (north + grain * Double(latitude)) / 1e9, longitude: (east + grain * Double(longitude)) / 1e9)
            if let place { sink.node(id, place, tags: tags) }
        }
        for part in try block.all(2).flatMap({ try Message($0).parts }) {
            let element = try Message(part.bytes)
            let own = try part.field == 2 ? [:] : tags(zip(element.packed(2), element.packed(3)))
            switch part.field {
            case 1:
                add(
                    Message.signed(element.number(1) ?? 0), Message.signed(element.number(8) ?? 0),
                    Message.signed(element.number(9) ?? 0), own)
            case 2:
                let packedTags = try element.packed(10)
                var end = 0
                for (id, (latitude, longitude)) in try zip(element.deltas(1), zip(element.deltas(8), element.deltas(9)))
                {
                    let start = end
                    while end + 1 < packedTags.count, packedTags[end] != 0 { end += 2 }
                    add(
                        id, latitude, longitude,
                        start == end
                            ? [:]
                            : tags(
                                stride(from: start, to: end, by: 2).lazy.map { (packedTags[$0], packedTags[$0 + 1]) }))
                    end += 1
                }
            case 3: try sink.way(element.number(1) ?? 0, nodes: element.deltas(8), tags: own)
            case 4 where own["type"] == "multipolygon":
                try sink.multipolygon(
                    ways: zip(element.deltas(9), element.packed(10)).filter { $0.1 == 1 }.map(\.0), tags: own)
            default: break
            }
        }
    }
}
