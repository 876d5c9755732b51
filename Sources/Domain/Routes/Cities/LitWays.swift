import Quantities

/// What a street was made from, by OpenStreetMap's own ids.
struct StreetSource: Equatable, Sendable {
    /// One for each of its points.
    let nodes: [Int]
    /// One for each segment.
    let ways: [Int]
}

/// A stretch of one of the map's ways. It outlasts the numbers that an import gives to streets.
public struct WayStretch: Hashable, Sendable {
    public let way: Int
    public let nodes: [Int]

    public init(way: Int, nodes: [Int]) {
        self.way = way
        self.nodes = nodes
    }
}

extension StreetMap {
    /// A street whose end has been redrawn since is still the one that was ridden.
    private static let leastShareLit = 0.75
    /// Two drawings of one street lie nearer than this.
    private static let sameStreetMetres = 5.0
    private static let leastAlignment = 0.8

    /// False for a city that release 1 stored.
    public var knowsItsWays: Bool { streets.contains { $0.source != nil } }

    /// Those that the streets with these numbers are made of. The built-in town's ids are not the map's.
    public func stretches(ofStreets indices: [Int]) -> [WayStretch] {
        guard origin != .nowhere else { return [] }
        return indices.compactMap { streets[safe: $0]?.source }.flatMap { source in
            source.stretches { _ in true }
        }
    }

    /// The numbers of the streets that those stretches cover, from whichever import of the map they came.
    public func streets(coveredBy stretches: [WayStretch]) -> Set<Int> {
        guard origin != .nowhere else { return [] }
        let ridden = RiddenLinks(stretches, in: streets.compactMap(\.source))
        let covered = streets.indices.filter { index in
            guard let nodes = streets[index].source?.nodes else { return false }
            let points = streets[index].points
            let lit = points.segments.enumerated().filter { ridden.joins(nodes[$0.offset], nodes[$0.offset + 1]) }
            let metres = lit.reduce(0) { $0 + $1.element.length }
            return metres > 0 && metres >= Self.leastShareLit * points.length
        }
        return Set(covered)
    }

    /// The stretches of this map that lie where some streets of an older one do, for each set of those streets.
    public func stretches(lyingOnStreets sets: [[Int]], of older: StreetMap) -> [[WayStretch]] {
        var grid = Grid<(set: Int, segment: Segment)>(cellMetres: 50)
        let bounds = bounds
        for (set, indices) in sets.enumerated() {
            for street in indices.compactMap({ older.streets[safe: $0] }) {
                let points = street.points.map { origin.offset(of: older.origin.moved(by: $0)) }
                for segment in points.segments where segment.box.widened(by: 1).overlaps(bounds) {
                    grid.add((set, segment), covering: segment.box)
                }
            }
        }
        func set(under segment: Segment) -> Int? {
            let middle = segment.start.mixed(with: segment.end, 0.5)
            return grid.items(near: middle, within: Self.sameStreetMetres).first { old in
                let isAligned = abs(old.segment.direction.dot(segment.direction)) > Self.leastAlignment
                return isAligned && old.segment.distance(to: middle) < min(Self.sameStreetMetres, segment.length / 3)
            }?.set
        }

        var found = sets.map { _ in [WayStretch]() }
        for street in streets {
            let owners = street.points.segments.map(set)
            for owner in Set(owners.compactMap { $0 }) {
                found[owner] += street.source?.stretches { owners[$0] == owner } ?? []
            }
        }
        return found
    }
}

extension StreetSource {
    /// Each run of wanted segments that belong to one way.
    fileprivate func stretches(ofSegments isWanted: (Int) -> Bool) -> [WayStretch] {
        var stretches: [WayStretch] = []
        var start = 0
        for index in ways.indices {
            let goesOn = ways[safe: index + 1] == ways[index] && isWanted(index + 1) == isWanted(index)
            guard !goesOn else { continue }
            if isWanted(index) {
                stretches.append(WayStretch(way: ways[index], nodes: Array(nodes[start...(index + 1)])))
            }
            start = index + 1
        }
        return stretches
    }
}
