/// Cuts a flat shape into strips between its corners' heights. By the even-odd rule this copes with holes, concave
/// outlines and either winding, and unlike ear clipping it cannot fail on an outline that touches itself.
///
/// Each strip's corners run anticlockwise from its lower left.
public func trapezoids(of rings: [[SIMD2<Double>]]) -> [[SIMD2<Double>]] {
    let edges = slopingEdges(of: rings)
    let levels = Set(edges.flatMap { [$0.low.y, $0.high.y] }).sorted()
    var sweep = Sweep(edges: edges)
    for (index, level) in levels.enumerated() {
        let nextLevel = levels[min(index + 1, levels.count - 1)]
        sweep.rise(to: level, nextLevel: nextLevel)
    }
    return sweep.strips
}

private struct Edge {
    let low: SIMD2<Double>
    let high: SIMD2<Double>

    func point(atLevel y: Double) -> SIMD2<Double> {
        let run: Double = (high.x - low.x) * (y - low.y) / (high.y - low.y)
        return SIMD2(low.x + run, y)
    }
}

/// All but the level ones, in the order of their lower ends.
private func slopingEdges(of rings: [[SIMD2<Double>]]) -> [Edge] {
    var edges: [Edge] = []
    for ring in rings {
        for (index, start) in ring.enumerated() {
            let end = ring[(index + 1) % ring.count]
            if start.y < end.y {
                edges.append(Edge(low: start, high: end))
            } else if start.y > end.y {
                edges.append(Edge(low: end, high: start))
            }
        }
    }
    return edges.sorted { $0.low.y < $1.low.y }
}

/// A level line that rises through the shape. It knows edges by their indices.
private struct Sweep {
    /// Two edges with the inside of the shape between them.
    private struct Span: Hashable {
        let left: Int
        let right: Int
    }

    private(set) var strips: [[SIMD2<Double>]] = []
    private let edges: [Edge]
    private var edgesReached = 0
    /// Those that the line crosses, from left to right.
    private var crossed: [Int] = []
    /// The level at which each open strip began. A strip stays open for as long as the same two edges bound it.
    private var bottoms: [Span: Double] = [:]

    init(edges: [Edge]) {
        self.edges = edges
    }

    mutating func rise(to level: Double, nextLevel: Double) {
        let spansBelow = spans
        findCrossedEdges(from: level, to: nextLevel)
        var bottomsAbove: [Span: Double] = [:]
        for span in spans {
            bottomsAbove[span] = bottoms[span] ?? level
        }
        for span in spansBelow where bottomsAbove[span] == nil {
            close(span, at: level)
        }
        bottoms = bottomsAbove
    }

    private var spans: [Span] {
        stride(from: 0, to: crossed.count - 1, by: 2).map { Span(left: crossed[$0], right: crossed[$0 + 1]) }
    }

    private mutating func findCrossedEdges(from level: Double, to nextLevel: Double) {
        var found = crossed.filter { edges[$0].high.y > level }
        while edgesReached < edges.count, edges[edgesReached].low.y <= level {
            found.append(edgesReached)
            edgesReached += 1
        }
        // At a level two edges may meet, so they are put in order half way to the next.
        let middle = (level + nextLevel) / 2
        let crossings = found.map { (edge: $0, x: edges[$0].point(atLevel: middle).x) }
        crossed = crossings.sorted { $0.x < $1.x }.map(\.edge)
    }

    private mutating func close(_ span: Span, at top: Double) {
        guard let bottom = bottoms[span] else { return }
        let left = edges[span.left]
        let right = edges[span.right]
        strips.append([
            left.point(atLevel: bottom),
            right.point(atLevel: bottom),
            right.point(atLevel: top),
            left.point(atLevel: top),
        ])
    }
}
