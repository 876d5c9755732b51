/// The pairs of neighbouring nodes of a map that have been ridden, though mappers may have edited its ways since.
struct RiddenLinks {
    private struct Link: Hashable {
        private let low: Int
        private let high: Int

        init(_ first: Int, _ second: Int) {
            low = min(first, second)
            high = max(first, second)
        }
    }

    /// The nodes of one way, each with those next to it.
    private typealias Neighbours = [Int: [Int]]

    /// So many nodes in a row may have been added, or removed.
    private static let mostEdits = 3

    private var links: Set<Link> = []

    /// `sources` are those of the map's streets as they are now.
    init(_ stretches: [WayStretch], in sources: [StreetSource]) {
        guard !stretches.isEmpty else { return }
        var ways: [Int: Neighbours] = [:]
        for source in sources {
            for (index, way) in source.ways.enumerated() {
                ways[way, default: [:]][source.nodes[index], default: []].append(source.nodes[index + 1])
                ways[way, default: [:]][source.nodes[index + 1], default: []].append(source.nodes[index])
            }
        }
        // An editor numbers what it has not uploaded from −1 down, in every map alike.
        for stretch in stretches where stretch.way > 0 {
            // A way that is split gets a new id for one half, but keeps its nodes.
            add(stretch.nodes)
            if let way = ways[stretch.way] {
                addEdits(of: stretch.nodes, along: way)
            }
        }
    }

    func joins(_ first: Int, _ second: Int) -> Bool {
        links.contains(Link(first, second))
    }

    private mutating func add(_ nodes: [Int]) {
        links.formUnion(zip(nodes, nodes.dropFirst()).map(Link.init))
    }

    /// Between each two of the nodes that the way still has, whatever lies there now.
    private mutating func addEdits(of nodes: [Int], along way: Neighbours) {
        let kept = nodes.indices.filter { way[nodes[$0]] != nil }
        for (start, end) in zip(kept, kept.dropFirst()) where end - start <= Self.mostEdits + 1 {
            let walks = (way[nodes[start]] ?? []).compactMap { first in
                Self.walk(from: nodes[start], by: first, to: nodes[end], along: way)
            }
            add(walks.min { $0.count < $1.count } ?? [])
        }
    }

    /// Nil unless it gets there within a few nodes.
    private static func walk(from start: Int, by first: Int, to end: Int, along way: Neighbours) -> [Int]? {
        var nodes = [start, first]
        while let last = nodes.last, last != end {
            let previous = nodes[nodes.count - 2]
            guard nodes.count <= mostEdits + 1, let next = way[last]?.first(where: { $0 != previous }) else {
                return nil
            }
            nodes.append(next)
        }
        return nodes
    }
}
