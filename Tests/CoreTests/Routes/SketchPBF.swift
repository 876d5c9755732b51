import ZlibCodec

/// Writes a sketch as a PBF file. The fields' numbers are those of `fileformat.proto` and `osmformat.proto`.
struct SketchPBF {
    let map: SketchMap
    let isDense: Bool
    let isPacked: Bool
    /// The ways give their nodes' positions, and the nodes are left out. It needs the granularity of `isDense`.
    var hasPositionsOnWays = false
    var requiredFeatures = ["OsmSchema-V0.6", "DenseNodes"]

    var bytes: [UInt8] {
        var header = Message()
        for feature in requiredFeatures {
            header.add(4, bytes: Array(feature.utf8))
        }
        return blob(type: "OSMHeader", header) + blob(type: "OSMData", block)
    }

    private var strings: [String] {
        let allTags = map.nodes.map(\.tags) + map.ways.map(\.tags) + map.relations.map(\.tags)
        let words = allTags.flatMap { Array($0.keys) + Array($0.values) }
        return [""] + Set(words).sorted()
    }

    private var block: Message {
        var table = Message()
        for string in strings {
            table.add(1, bytes: Array(string.utf8))
        }
        var block = Message()
        block.add(1, bytes: table.bytes)
        if !hasPositionsOnWays {
            block.add(2, bytes: isDense ? denseNodes.bytes : plainNodes.bytes)
        }
        block.add(2, bytes: ways.bytes)
        block.add(2, bytes: relations.bytes)
        if !isDense {
            // A granularity of one step, from 7 steps north and 3 east.
            block.add(17, number: 100_000)
            block.add(19, number: 700_000)
            block.add(20, number: 300_000)
        }
        return block
    }

    /// At the usual granularity, a step is 1000 units.
    private var denseNodes: Message {
        var keysAndValues: [Int] = []
        for node in map.nodes {
            for key in node.tags.keys.sorted() {
                keysAndValues += [index(of: key), index(of: node.tags[key])]
            }
            keysAndValues.append(0)
        }
        var dense = Message()
        dense.add(1, deltas: map.nodes.map(\.id))
        dense.add(8, deltas: map.nodes.map { $0.north * 1000 })
        dense.add(9, deltas: map.nodes.map { $0.east * 1000 })
        dense.add(10, packed: keysAndValues)
        var group = Message()
        group.add(2, bytes: dense.bytes)
        return group
    }

    private var plainNodes: Message {
        var group = Message()
        for node in map.nodes {
            var message = element(with: node.tags)
            message.add(1, number: Message.zigzag(node.id))
            message.add(8, number: Message.zigzag(node.north - 7))
            message.add(9, number: Message.zigzag(node.east - 3))
            group.add(1, bytes: message.bytes)
        }
        return group
    }

    private var ways: Message {
        var group = Message()
        for way in map.ways {
            var message = element(with: way.tags)
            message.add(1, number: way.id)
            message.add(8, deltas: way.nodes)
            if hasPositionsOnWays {
                message.add(9, deltas: map.nodes(of: way).map { $0.north * 1000 })
                message.add(10, deltas: map.nodes(of: way).map { $0.east * 1000 })
            }
            group.add(3, bytes: message.bytes)
        }
        return group
    }

    private var relations: Message {
        let nodeType = 0
        let wayType = 1
        var group = Message()
        for relation in map.relations {
            var message = element(with: relation.tags)
            message.add(9, deltas: [relation.labelNode] + relation.ways)
            message.add(10, packed: [nodeType] + relation.ways.map { _ in wayType })
            group.add(4, bytes: message.bytes)
        }
        return group
    }

    private func element(with tags: [String: String]) -> Message {
        let keys = tags.keys.sorted()
        var message = Message()
        message.add(2, packed: keys.map { index(of: $0) })
        message.add(3, packed: keys.map { index(of: tags[$0]) })
        return message
    }

    private func index(of string: String?) -> Int {
        strings.firstIndex { $0 == string } ?? 0
    }

    private func blob(type: String, _ content: Message) -> [UInt8] {
        var blob = Message()
        if isPacked {
            blob.add(2, number: content.bytes.count)
            blob.add(3, bytes: Deflate.compress(content.bytes))
        } else {
            blob.add(1, bytes: content.bytes)
        }
        var header = Message()
        header.add(1, bytes: Array(type.utf8))
        header.add(3, number: blob.bytes.count)
        let length: [UInt8] = [0, 0, 0, UInt8(header.bytes.count)]
        return length + header.bytes + blob.bytes
    }

    private struct Message {
        private(set) var bytes: [UInt8] = []

        static func zigzag(_ value: Int) -> Int {
            value >= 0 ? 2 * value : -2 * value - 1
        }

        mutating func add(_ field: Int, number: Int) {
            bytes += Self.varint(field * 8)
            bytes += Self.varint(number)
        }

        mutating func add(_ field: Int, bytes content: [UInt8]) {
            bytes += Self.varint(field * 8 + 2)
            bytes += Self.varint(content.count)
            bytes += content
        }

        mutating func add(_ field: Int, packed numbers: [Int]) {
            add(field, bytes: numbers.flatMap(Self.varint))
        }

        mutating func add(_ field: Int, deltas numbers: [Int]) {
            let deltas = zip([0] + numbers, numbers).map { before, number in number - before }
            add(field, packed: deltas.map(Self.zigzag))
        }

        private static func varint(_ value: Int) -> [UInt8] {
            guard value >= 128 else { return [UInt8(value)] }
            return [UInt8(128 + value % 128)] + varint(value / 128)
        }
    }
}
