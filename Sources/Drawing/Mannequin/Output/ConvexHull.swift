typealias PlanePoint = SIMD2<Double>

/// The corners of the smallest convex shape round the points, in order, by Andrew's monotone chain.
func convexHull(of points: [PlanePoint]) -> [PlanePoint] {
    let sorted = points.sorted { ($0.x, $0.y) < ($1.x, $1.y) }
    return halfHull(along: sorted) + halfHull(along: sorted.reversed())
}

/// Without its last point, with which the other half begins.
private func halfHull(along points: [PlanePoint]) -> [PlanePoint] {
    var chain: [PlanePoint] = []
    for point in points {
        while chain.count >= 2, !turnsLeft(chain[chain.count - 2], chain[chain.count - 1], point) {
            chain.removeLast()
        }
        chain.append(point)
    }
    return chain.dropLast()
}

private func turnsLeft(_ first: PlanePoint, _ second: PlanePoint, _ third: PlanePoint) -> Bool {
    let leftward: Double = (second.x - first.x) * (third.y - first.y)
    let rightward: Double = (second.y - first.y) * (third.x - first.x)
    return leftward > rightward
}
