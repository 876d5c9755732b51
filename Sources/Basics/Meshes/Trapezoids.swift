/// Cuts a flat shape into strips between its corners' heights. By the even-odd rule this copes with holes, concave
/// outlines and either winding, and unlike ear clipping it cannot fail on an outline that touches itself.
public func trapezoids(of rings: [[SIMD2<Double>]]) -> [[SIMD2<Double>]] {
    typealias Edge = (low: SIMD2<Double>, high: SIMD2<Double>)
    var edges: [Edge] = []
    for ring in rings {
        for (index, start) in ring.enumerated() {
            let end = ring[(index + 1) % ring.count]
            if start.y != end.y { edges.append(start.y < end.y ? (start, end) : (end, start)) }
        }
    }
    edges.sort { $0.low.y < $1.low.y }
    func corner(_ index: Int, _ y: Double) -> SIMD2<Double> {
        let (low, high) = edges[index]
        return SIMD2(low.x + (high.x - low.x) * (y - low.y) / (high.y - low.y), y)
    }
    let levels = Set(edges.flatMap { [$0.low.y, $0.high.y] }).sorted()
    var (strips, active, taken) = ([[SIMD2<Double>]](), [Int](), 0)
    // A strip stays open for as long as the same two edges bound it.
    var open: [[Int]: Double] = [:]
    for (index, level) in levels.enumerated() {
        active.removeAll { edges[$0].high.y <= level }
        while taken < edges.count, edges[taken].low.y <= level {
            active.append(taken)
            taken += 1
        }
        let middle = (level + levels[min(index + 1, levels.count - 1)]) / 2
        active = active.map { ($0, corner($0, middle).x) }.sorted { $0.1 < $1.1 }.map(\.0)
        let pairs = stride(from: 0, to: active.count - 1, by: 2).map { [active[$0], active[$0 + 1]] }
        let next = Dictionary(uniqueKeysWithValues: pairs.map { ($0, open[$0] ?? level) })
        for (pair, start) in open where next[pair] == nil {
            strips.append([
                corner(pair[0], start), corner(pair[1], start), corner(pair[1], level), corner(pair[0], level),
            ])
        }
        open = next
    }
    return strips
}
