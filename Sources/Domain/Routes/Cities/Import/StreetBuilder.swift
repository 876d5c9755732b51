import Quantities
import TextFormats

/// Makes the graph of rideable streets from a map's ways.
struct StreetBuilder {
    private typealias Link = (a: Int, b: Int, name: String, width: Double)

    /// Metres.
    private static let widths: [String: Double] = [
        "trunk": 11, "primary": 10, "secondary": 9, "tertiary": 8, "trunk_link": 6, "primary_link": 6,
        "secondary_link": 6, "tertiary_link": 6,
        "unclassified": 7, "residential": 7, "living_street": 6, "road": 6, "service": 4.5, "track": 3.5, "cycleway": 3,
    ]
    /// A dead end shorter than this is all turning and no riding.
    private static let shortestDeadEnd = 45.0

    private let data: MapData
    private var links: [Link] = []

    init(_ data: MapData, obstacles: Obstacles) {
        self.data = data
        var seen: Set<[Int]> = []
        for way in data.ways {
            guard let width = Self.width(of: way.tags) else { continue }
            let name = String((way.tags["name"] ?? "").singleLine.prefix(80))
            for (a, b) in zip(way.nodes, way.nodes.dropFirst()) where a != b {
                guard let start = data.nodes[a], let end = data.nodes[b], (end - start).length < 1500,
                    !obstacles.block(start, end),
                    seen.insert([min(a, b), max(a, b)]).inserted
                else { continue }
                links.append((a, b, name, width))
            }
        }
    }

    /// One-way signs and bans on bicycles bind nobody indoors. Tunnels are left out, because the ground is flat.
    private static func width(of tags: [String: String]) -> Double? {
        guard let kind = tags["highway"], tags["area"] != "yes", tags["indoor"] != "yes",
            !["driveway", "parking_aisle"].contains(tags["service"]),
            tags["tunnel"] ?? "no" == "no" || tags["layer"] == nil, tags["level"]?.hasPrefix("-") != true
        else { return nil }
        let isOpenPath =
            ["path", "footway", "pedestrian", "bridleway"].contains(kind)
            && ["yes", "designated", "permissive"].contains(tags["bicycle"])
        return widths[kind] ?? (isOpenPath ? 3 : nil)
    }

    func build() throws(Problem) -> StreetMap {
        var chains = Self.chains(of: largestPart())
        for _ in 0..<3 {
            let ends = Dictionary(chains.flatMap { [($0[0].a, 1), ($0[$0.count - 1].b, 1)] }, uniquingKeysWith: +)
            let kept = chains.filter { chain in
                (ends[chain[0].a] == 1) == (ends[chain[chain.count - 1].b] == 1)
                    || points(of: chain).length >= Self.shortestDeadEnd
            }
            chains = Self.chains(of: kept.flatMap(\.self))
        }
        var junctions: [Int: Int] = [:]
        func junction(_ node: Int) -> Int {
            let index = junctions[node] ?? junctions.count
            junctions[node] = index
            return index
        }
        let streets = chains.map { chain -> StreetMap.Street in
            let main =
                chain.max {
                    (points(of: [$0]).length + ($0.name.isEmpty ? 0 : 1000))
                        < (points(of: [$1]).length + ($1.name.isEmpty ? 0 : 1000))
                } ?? chain[0]
            return .init(
                from: junction(chain[0].a), to: junction(chain[chain.count - 1].b), points: points(of: chain),
                name: main.name, width: main.width)
        }
        guard streets.reduce(0, { $0 + $1.points.length }) >= 200 else {
            throw Problem("It holds no streets to ride. Use an extract of a town, with its roads.")
        }
        return StreetMap(origin: data.origin, streets: streets, places: places(on: streets))
    }

    private func points(of chain: [Link]) -> [Point] { data.points([chain[0].a] + chain.map(\.b)) ?? [] }

    private func largestPart() -> [Link] {
        var leaders: [Int: Int] = [:]
        func leader(of node: Int) -> Int {
            var node = node
            while let next = leaders[node] {
                leaders[node] = leaders[next] ?? next
                node = next
            }
            return node
        }
        for link in links where leader(of: link.a) != leader(of: link.b) {
            leaders[leader(of: link.a)] = leader(of: link.b)
        }
        let lengths = Dictionary(links.map { (leader(of: $0.a), points(of: [$0]).length) }, uniquingKeysWith: +)
        let largest = lengths.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key
        return links.filter { leader(of: $0.a) == largest }
    }

    /// Joins links end to end between junctions. A change of name ends a street too.
    private static func chains(of links: [Link]) -> [[Link]] {
        var touching: [Int: [Int]] = [:]
        for (index, link) in links.enumerated() {
            for node in [link.a, link.b] { touching[node, default: []].append(index) }
        }
        var isUsed = [Bool](repeating: false, count: links.count)
        func extend(_ chain: inout [Link]) {
            while let last = chain.last, let pair = touching[last.b], pair.count == 2,
                let next = pair.first(where: { !isUsed[$0] })
            {
                let link = links[next]
                guard link.name == last.name || link.name.isEmpty || last.name.isEmpty else { return }
                isUsed[next] = true
                chain.append(link.a == last.b ? link : (link.b, link.a, link.name, link.width))
            }
        }
        return links.indices.compactMap { index in
            guard !isUsed[index] else { return nil }
            isUsed[index] = true
            var chain = [links[index]]
            extend(&chain)
            chain = chain.reversed().map { ($0.b, $0.a, $0.name, $0.width) }
            extend(&chain)
            return chain
        }
    }

    /// Named shops and sights, each at its nearest junction. A map with few makes do with its street corners.
    private func places(on streets: [StreetMap.Street]) -> [StreetMap.Place] {
        var corners = Grid<(junction: Int, point: Point)>(cellSize: 100)
        for street in streets { corners.add((street.from, street.points[0]), covering: [street.points[0]]) }
        let named =
            data.taggedNodes
            + data.ways.compactMap { way in
                way.tags["name"] == nil ? nil : data.nodes[way.nodes[0]].map { ($0, way.tags) }
            }
        var taken: Set<Int> = []
        let places = named.compactMap { point, tags -> StreetMap.Place? in
            guard let name = tags["name"]?.singleLine, !name.isEmpty,
                ["amenity", "shop", "tourism"].contains(where: { tags[$0] != nil }),
                let nearest = corners.items(near: [point], within: 70).min(by: {
                    ($0.point - point).length < ($1.point - point).length
                }),
                (nearest.point - point).length <= 70, taken.insert(nearest.junction).inserted
            else { return nil }
            return StreetMap.Place(name: String(name.prefix(80)), junction: nearest.junction)
        }
        return places.count >= 8
            ? places
            : places + streets.map { StreetMap.Place(name: $0.name.isEmpty ? "a corner" : $0.name, junction: $0.from) }
    }
}
