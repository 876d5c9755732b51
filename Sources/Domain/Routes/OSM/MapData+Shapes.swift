extension MapData {
    /// The outline of a building or of a patch of ground.
    struct Shape {
        let rings: [[Point]]
        let tags: OSMTags
    }

    /// A ring lists its first node again at its end, so the least is a triangle.
    private static let nodesPerRing = 4...20_000

    /// The closed ways, and then the multipolygons. One with a part missing is left out.
    var shapes: [Shape] {
        ways.compactMap(shape(ofWay:)) + multipolygons.compactMap(shape(ofMultipolygon:))
    }

    private func shape(ofWay way: Way) -> Shape? {
        guard !way.tags.isEmpty, let ring = ring(through: way.nodes) else { return nil }
        return Shape(rings: [ring], tags: way.tags)
    }

    private func shape(ofMultipolygon multipolygon: Multipolygon) -> Shape? {
        var pieces = multipolygon.ways.compactMap { way(withID: $0)?.nodes }
        var rings: [[Point]] = []
        while let first = pieces.popLast() {
            let outline = Self.extend(first, from: &pieces)
            guard let ring = ring(through: outline) else { return nil }
            rings.append(ring)
        }
        return rings.isEmpty ? nil : Shape(rings: rings, tags: multipolygon.tags)
    }

    /// Nil unless the nodes come back to their start.
    private func ring(through nodeIDs: [Int]) -> [Point]? {
        guard Self.nodesPerRing.contains(nodeIDs.count), nodeIDs.first == nodeIDs.last else { return nil }
        return points(nodeIDs.dropLast())
    }

    /// Joins pieces on, end to end, until the outline closes or none fits.
    private static func extend(_ first: [Int], from pieces: inout [[Int]]) -> [Int] {
        var outline = first
        while let end = outline.last, end != outline.first {
            guard let index = pieces.firstIndex(where: { $0.first == end || $0.last == end }) else { break }
            var piece = pieces.remove(at: index)
            if piece.first != end {
                piece.reverse()
            }
            outline += piece.dropFirst()
        }
        return outline
    }
}
