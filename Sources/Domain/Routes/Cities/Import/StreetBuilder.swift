import Quantities

/// Makes the graph of rideable streets from a map's ways.
struct StreetBuilder {
    /// A dead end shorter than this is all turning and no riding.
    private static let shortestDeadEndMetres = 45.0
    /// To prune one dead end can make another.
    private static let pruningRounds = 3
    private static let longestLinkMetres = 1500.0
    private static let leastMapMetres = 200.0

    private let data: MapData
    private let obstacles: Obstacles

    init(_ data: MapData, obstacles: Obstacles) {
        self.data = data
        self.obstacles = obstacles
    }

    func build() throws(Problem) -> StreetMap {
        let links = SidePaths.folded(intoRoadsAmong: rideableLinks(), nodes: data.nodes)
        var chains = Chain.joining(Self.largestNetwork(among: links))
        for _ in 0..<Self.pruningRounds {
            let kept = Self.withoutShortDeadEnds(chains)
            chains = Chain.joining(kept.flatMap(\.links))
        }
        let metres = chains.reduce(0) { $0 + $1.metres }
        guard metres >= Self.leastMapMetres else {
            throw Problem("It holds no streets to ride. Use an extract of a town, with its roads.")
        }
        guard metres <= StreetMap.mostMetres else {
            throw Problem("It has over 5,000 km of streets in 8 km. Use a smaller extract.")
        }
        let streets = streets(from: chains)
        let places = PlaceFinder(streets: streets).places(in: data)
        return StreetMap(origin: data.origin, streets: streets, places: places)
    }

    /// Where two ways run between the same nodes, the first stands for both.
    private func rideableLinks() -> [Link] {
        var links: [Link] = []
        var linkedNodes: Set<[Int]> = []
        for way in data.ways {
            guard let width = way.tags.streetWidth else { continue }
            let name = way.tags.shortName
            let structure = way.tags.structure
            for (from, to) in zip(way.nodes, way.nodes.dropFirst()) where from != to {
                guard let segment = rideableSegment(from: from, to: to, structure: structure) else { continue }
                guard linkedNodes.insert([min(from, to), max(from, to)]).inserted else { continue }
                let link = Link(
                    way: way.id,
                    fromNode: from,
                    toNode: to,
                    metres: segment.length,
                    name: name,
                    width: width,
                    structure: structure
                )
                links.append(link)
            }
        }
        return links
    }

    private func rideableSegment(from startNode: Int, to endNode: Int, structure: StreetMap.Structure) -> Segment? {
        guard let start = data.nodes[startNode], let end = data.nodes[endNode] else { return nil }
        let segment = Segment(start, end)
        guard segment.length < Self.longestLinkMetres else { return nil }
        return structure == .tunnel || !obstacles.block(segment) ? segment : nil
    }

    /// Junctions are numbered as they are met.
    private func streets(from chains: [Chain]) -> [StreetMap.Street] {
        var junctions: [Int: Int] = [:]
        func junction(atNode node: Int) -> Int {
            let number = junctions[node] ?? junctions.count
            junctions[node] = number
            return number
        }
        return chains.map { chain in
            let main = chain.mainLink
            let structures = chain.links.map(\.structure)
            return StreetMap.Street(
                from: junction(atNode: chain.fromNode),
                to: junction(atNode: chain.toNode),
                points: data.points(chain.nodes) ?? [],
                name: main.name,
                width: main.width,
                structures: structures.allSatisfy { $0 == .open } ? [] : structures,
                source: StreetSource(nodes: chain.nodes, ways: chain.links.map(\.way))
            )
        }
    }

    private static func largestNetwork(among links: [Link]) -> [Link] {
        var networks = UnionFind()
        for link in links {
            networks.join(link.fromNode, link.toNode)
        }
        var metresByRoot: [Int: Double] = [:]
        for link in links {
            metresByRoot[networks.root(of: link.fromNode), default: 0] += link.metres
        }
        // The root settles a tie, since a dictionary's order changes from run to run.
        let largest = metresByRoot.max { ($0.value, $0.key) < ($1.value, $1.key) }
        return links.filter { networks.root(of: $0.fromNode) == largest?.key }
    }

    private static func withoutShortDeadEnds(_ chains: [Chain]) -> [Chain] {
        var endsAtNode: [Int: Int] = [:]
        for chain in chains {
            endsAtNode[chain.fromNode, default: 0] += 1
            endsAtNode[chain.toNode, default: 0] += 1
        }
        return chains.filter { chain in
            let startsLoose = endsAtNode[chain.fromNode] == 1
            let endsLoose = endsAtNode[chain.toNode] == 1
            // One that is loose at both ends is the whole map.
            let isDeadEnd = startsLoose != endsLoose
            return !isDeadEnd || chain.metres >= shortestDeadEndMetres
        }
    }
}
