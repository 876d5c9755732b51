/// Finds the cycle paths that only run beside a road. Each would double every junction, and be a street to light.
struct SidePaths {
    private struct Road {
        let segment: Segment
        let halfWidth: Double
    }

    /// From the kerb.
    private static let furthestMetres = 11.0
    private static let searchMetres = 18.0
    /// The cosine of 30 degrees.
    private static let leastAlignment = 0.866
    private static let leastShareBeside = 0.7

    private var roads = Grid<Road>(cellMetres: 60)

    /// The links without those paths, but for any that is the only way to somewhere.
    static func folded(intoRoadsAmong links: [Link], nodes: [Int: Point]) -> [Link] {
        let finder = SidePaths(links.filter { !$0.isPath && $0.structure != .tunnel }, nodes: nodes)
        let paths = Chain.joining(links).filter { $0.links.allSatisfy(\.isPath) }
        let beside = paths.filter { finder.isBesideARoad($0.nodes.compactMap { nodes[$0] }) }
        var dropped = Set(beside.flatMap(\.links).map(ends))

        var networks = UnionFind()
        for link in links where !dropped.contains(ends(of: link)) {
            networks.join(link.fromNode, link.toNode)
        }
        for path in beside.sorted(by: { $0.metres < $1.metres }) where networks.join(path.fromNode, path.toNode) {
            dropped.subtract(path.links.map(ends))
        }
        return links.filter { !dropped.contains(ends(of: $0)) }
    }

    private static func ends(of link: Link) -> [Int] {
        [min(link.fromNode, link.toNode), max(link.fromNode, link.toNode)]
    }

    private init(_ links: [Link], nodes: [Int: Point]) {
        for link in links {
            guard let start = nodes[link.fromNode], let end = nodes[link.toNode] else { continue }
            let segment = Segment(start, end)
            roads.add(Road(segment: segment, halfWidth: link.width / 2), covering: segment.box)
        }
    }

    private func isBesideARoad(_ line: [Point]) -> Bool {
        let metresBeside = line.segments.filter(isBesideARoad).reduce(0) { $0 + $1.length }
        return metresBeside >= Self.leastShareBeside * line.length
    }

    private func isBesideARoad(_ path: Segment) -> Bool {
        [0.2, 0.8].allSatisfy { share in
            let point = path.start.mixed(with: path.end, share)
            return roads.items(near: point, within: Self.searchMetres).contains { road in
                let isAligned = abs(road.segment.direction.dot(path.direction)) > Self.leastAlignment
                return isAligned && road.segment.distance(to: point) < road.halfWidth + Self.furthestMetres
            }
        }
    }
}
