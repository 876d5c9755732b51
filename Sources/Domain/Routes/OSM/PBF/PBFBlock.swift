import Quantities

/// One block of a PBF file's elements, with the strings and the scale that they share.
struct PBFBlock {
    private enum MemberType: Int {
        case node = 0
        case way = 1
        case relation = 2
    }

    private static let nanodegreesPerDegree = 1e9
    private static let usualGranularity = 100
    /// In dense nodes, this ends one node's keys and values.
    private static let endOfTags = 0

    private let groups: [ArraySlice<UInt8>]
    private let strings: [String]
    /// For each string, whether it is a key that a city is built from.
    private let isUsedKey: [Bool]
    /// These three are in nanodegrees.
    private let granularity: Double
    private let latitudeOffset: Double
    private let longitudeOffset: Double

    init(_ block: ProtobufMessage<PBFFields.PrimitiveBlock>) throws {
        let table = try ProtobufMessage<PBFFields.StringTable>(block.first(.stringTable) ?? [])
        groups = block.all(.groups)
        strings = table.strings(.strings)
        isUsedKey = strings.map(usedOSMKeys.contains)
        granularity = Double(block.number(.granularity) ?? Self.usualGranularity)
        latitudeOffset = Double(block.number(.latitudeOffset) ?? 0)
        longitudeOffset = Double(block.number(.longitudeOffset) ?? 0)
    }

    func read(into sink: any OSMSink) throws {
        for group in groups {
            for element in try ProtobufMessage<PBFFields.PrimitiveGroup>(group).parts {
                switch element.field {
                case .node:
                    try read(node: ProtobufMessage(element.value), into: sink)
                case .denseNodes:
                    try read(denseNodes: ProtobufMessage(element.value), into: sink)
                case .way:
                    try read(way: ProtobufMessage(element.value), into: sink)
                case .relation:
                    try read(relation: ProtobufMessage(element.value), into: sink)
                case nil:
                    break
                }
            }
        }
    }

    private func read(node: ProtobufMessage<PBFFields.Node>, into sink: any OSMSink) throws {
        let tags = try tags(keys: node.packedNumbers(.keys), values: node.packedNumbers(.values))
        let place = place(latitude: node.signedNumber(.latitude), longitude: node.signedNumber(.longitude))
        guard let place else { return }
        sink.node(node.signedNumber(.id), place, tags: tags)
    }

    private func read(denseNodes nodes: ProtobufMessage<PBFFields.DenseNodes>, into sink: any OSMSink) throws {
        let ids = try nodes.deltaCodedNumbers(.ids)
        let latitudes = try nodes.deltaCodedNumbers(.latitudes)
        let longitudes = try nodes.deltaCodedNumbers(.longitudes)
        var keysAndValues = try nodes.packedNumbers(.keysAndValues).makeIterator()
        for index in 0..<min(ids.count, latitudes.count, longitudes.count) {
            var tags: OSMTags = [:]
            while let key = keysAndValues.next(), key != Self.endOfTags, let value = keysAndValues.next() {
                addTag(key: key, value: value, to: &tags)
            }
            guard let place = place(latitude: latitudes[index], longitude: longitudes[index]) else { continue }
            sink.node(ids[index], place, tags: tags)
        }
    }

    private func read(way: ProtobufMessage<PBFFields.Way>, into sink: any OSMSink) throws {
        let tags = try tags(keys: way.packedNumbers(.keys), values: way.packedNumbers(.values))
        let nodeIDs = try way.deltaCodedNumbers(.nodeIDs)
        let positions = try zip(way.deltaCodedNumbers(.latitudes), way.deltaCodedNumbers(.longitudes))
        for (id, (latitude, longitude)) in zip(nodeIDs, positions) {
            guard let place = place(latitude: latitude, longitude: longitude) else { continue }
            sink.node(id, place, tags: [:])
        }
        sink.way(way.number(.id) ?? 0, nodes: nodeIDs, tags: tags)
    }

    private func read(relation: ProtobufMessage<PBFFields.Relation>, into sink: any OSMSink) throws {
        let tags = try tags(keys: relation.packedNumbers(.keys), values: relation.packedNumbers(.values))
        guard tags.isMultipolygon else { return }
        let memberIDs = try relation.deltaCodedNumbers(.memberIDs)
        let memberTypes = try relation.packedNumbers(.memberTypes)
        var wayIDs: [Int] = []
        for (id, type) in zip(memberIDs, memberTypes) where MemberType(rawValue: type) == .way {
            wayIDs.append(id)
        }
        sink.multipolygon(ways: wayIDs, tags: tags)
    }

    private func place(latitude: Int, longitude: Int) -> Coordinate? {
        let north = latitudeOffset + granularity * Double(latitude)
        let east = longitudeOffset + granularity * Double(longitude)
        return Coordinate(latitude: north / Self.nanodegreesPerDegree, longitude: east / Self.nanodegreesPerDegree)
    }

    private func tags(keys: [Int], values: [Int]) -> OSMTags {
        var tags: OSMTags = [:]
        for (key, value) in zip(keys, values) {
            addTag(key: key, value: value, to: &tags)
        }
        return tags
    }

    /// The key and the value are indices into the strings.
    private func addTag(key: Int, value: Int, to tags: inout OSMTags) {
        guard isUsedKey[safe: key] == true else { return }
        tags[strings[key]] = strings[safe: value]
    }
}
