/// A rideable way's stretch from one node to the next.
struct Link {
    let way: Int
    private(set) var fromNode: Int
    private(set) var toNode: Int
    let metres: Double
    let name: String
    let width: Double
    let structure: StreetMap.Structure

    var isPath: Bool { width <= StreetMap.Street.widestPath }

    var reversed: Link {
        var link = self
        link.fromNode = toNode
        link.toNode = fromNode
        return link
    }

    /// A change of name ends a street.
    func canShareAStreet(with other: Link) -> Bool {
        name == other.name || name.isEmpty || other.name.isEmpty
    }
}

/// One or more links, end to end, which will be a street.
struct Chain {
    private(set) var links: [Link]

    private init(_ first: Link) {
        links = [first]
    }

    var fromNode: Int { links[0].fromNode }
    var toNode: Int { last.toNode }
    var nodes: [Int] { [fromNode] + links.map(\.toNode) }

    var metres: Double {
        links.reduce(0) { $0 + $1.metres }
    }

    /// The one that gives the street its name and width: a long one, and with a name if any has one.
    var mainLink: Link {
        func weight(of link: Link) -> Double {
            link.name.isEmpty ? link.metres : link.metres + 1000
        }
        return links.max { weight(of: $0) < weight(of: $1) } ?? last
    }

    private var last: Link { links[links.count - 1] }

    /// Joins links end to end between junctions.
    static func joining(_ links: [Link]) -> [Chain] {
        var pool = LinkPool(links)
        var chains: [Chain] = []
        for index in links.indices {
            guard let first = pool.take(at: index) else { continue }
            var chain = Chain(first)
            chain.extend(from: &pool)
            chain.turnRound()
            chain.extend(from: &pool)
            chains.append(chain)
        }
        return chains
    }

    private mutating func extend(from pool: inout LinkPool) {
        while let next = pool.take(following: last) {
            links.append(next)
        }
    }

    private mutating func turnRound() {
        links = links.reversed().map(\.reversed)
    }
}

/// Hands out each link once.
private struct LinkPool {
    private let links: [Link]
    private var indicesAtNode: [Int: [Int]] = [:]
    private var isTaken: [Bool]

    init(_ links: [Link]) {
        self.links = links
        isTaken = Array(repeating: false, count: links.count)
        for (index, link) in links.enumerated() {
            indicesAtNode[link.fromNode, default: []].append(index)
            indicesAtNode[link.toNode, default: []].append(index)
        }
    }

    mutating func take(at index: Int) -> Link? {
        guard !isTaken[index] else { return nil }
        isTaken[index] = true
        return links[index]
    }

    /// The next link of the same street, turned to run the same way. Nil where the street ends.
    mutating func take(following link: Link) -> Link? {
        guard let meeting = indicesAtNode[link.toNode], meeting.count == 2 else { return nil }
        guard let index = meeting.first(where: { !isTaken[$0] }) else { return nil }
        guard links[index].canShareAStreet(with: link), let next = take(at: index) else { return nil }
        return next.fromNode == link.toNode ? next : next.reversed
    }
}
