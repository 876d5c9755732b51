import Quantities

extension Route {
    /// The land's heights are not the road's: it has cuttings, and runs along slopes that a survey blurs.
    private static let groundSmoothingMetres = 150.0

    public static let flatWarning = "It has no heights, so it is ridden flat."

    /// Its file gave none, so it is ridden flat.
    public var lacksHeights: Bool { elevations.allSatisfy { $0 == 0 } }

    /// A route with heights keeps them. One without takes the ground's, which makes it another route.
    public func standing(on ground: Ground) -> Route {
        guard lacksHeights, let places else { return self }
        let heights = ground.roadHeights(at: places).filledBetweenKnownOnes
        let smoothed = gaussianSmoothed(withoutCliffs(heights, at: places), width: Self.groundSmoothingMetres / spacing)
        let elevations = smoothed.map { $0.rounded(places: 3) }
        return Route(name: name, metres: metres, points: points, elevations: elevations, places: places)
    }

    /// Where a file's track jumps, the road goes on at the height that it had.
    private func withoutCliffs(_ heights: [Double], at places: [Coordinate]) -> [Double] {
        var lift = 0.0
        return heights.indices.map { index in
            if index > 0, places[index - 1].metres(to: places[index]) > 3 * spacing {
                lift += heights[index - 1] - heights[index]
            }
            return heights[index] + lift
        }
    }
}

extension [Double?] {
    /// Each gap is bridged by a straight line, and at either end by a level one. With nothing known, all is 0.
    var filledBetweenKnownOnes: [Double] {
        var filled = [Double](repeating: 0, count: count)
        var lastKnown: Int?
        for case (let index, let value?) in enumerated() {
            let start = lastKnown ?? -1
            let startValue = lastKnown.map { filled[$0] } ?? value
            for between in (start + 1)...index {
                filled[between] = startValue + (value - startValue) * Double(between - start) / Double(index - start)
            }
            lastKnown = index
        }
        guard let lastKnown else { return filled }
        for index in lastKnown..<count {
            filled[index] = filled[lastKnown]
        }
        return filled
    }
}
