/// Weighted linear least squares: gathers wishes about a step, and finds the step that misses them least.
///
/// The innermost loops are `while` loops, which a debug build runs many times faster than `for`.
struct NormalEquations {
    /// How fast a miss grows with one unknown of the step.
    struct Slope {
        let unknown: Int
        let rate: Double
    }

    /// An unknown whose value is at a limit.
    private struct Bound {
        let unknown: Int
        /// The sign of a step that would pass the limit.
        let outward: Double
    }

    /// A value this near to a limit is at it.
    private static let limitTolerance = 1e-9
    /// A step past a limit that is smaller than this is let be.
    private static let pushTolerance = 1e-3
    /// So heavy that its unknown does not move.
    private static let pinningWeight = 1e10
    /// Keeps rounding from making a pivot zero or negative.
    private static let smallestPivot = 1e-12

    /// The sum of the squared, weighted misses before any step.
    private(set) var cost = 0.0
    private let size: Int
    /// Row by row. The lower triangle is used.
    private var matrix: [Double]
    private var rightHandSide: [Double]
    private var bounds: [Bound] = []

    init(size: Int) {
        self.size = size
        matrix = [Double](repeating: 0, count: size * size)
        rightHandSide = [Double](repeating: 0, count: size)
    }

    /// Wishes that `miss` plus the sum of each slope times its part of the step were zero.
    mutating func add(_ slopes: [Slope], miss: Double, weight: Double) {
        cost += miss * miss * weight * weight
        for slope in slopes where slope.rate != 0 {
            let row = slope.unknown
            let weighted = slope.rate * weight * weight
            rightHandSide[row] -= weighted * miss
            var index = 0
            while index < slopes.count {
                let other = slopes[index]
                if other.unknown <= row {
                    matrix[row * size + other.unknown] += weighted * other.rate
                }
                index += 1
            }
        }
    }

    /// Wishes that `miss` plus that one part of the step were zero.
    mutating func add(unknown: Int, miss: Double, weight: Double) {
        add([Slope(unknown: unknown, rate: 1)], miss: miss, weight: weight)
    }

    /// If the unknown's present value is at an end of the range, the step will not take it further.
    mutating func limit(_ unknown: Int, to range: ClosedRange<Double>, at value: Double) {
        if value <= range.lowerBound + Self.limitTolerance {
            bounds.append(Bound(unknown: unknown, outward: -1))
        }
        if value >= range.upperBound - Self.limitTolerance {
            bounds.append(Bound(unknown: unknown, outward: 1))
        }
    }

    /// A value at its limit that the step would take further is pinned, and the others make up for it.
    mutating func solve() -> [Double] {
        while true {
            let step = solveWithoutLimits()
            let pushed = bounds.filter { step[$0.unknown] * $0.outward > Self.pushTolerance }.map(\.unknown)
            if pushed.isEmpty { return step }
            for unknown in pushed {
                matrix[unknown * size + unknown] += Self.pinningWeight
            }
            bounds.removeAll { pushed.contains($0.unknown) }
        }
    }

    /// Substitutes forward through the Cholesky factor, and back through its transpose.
    private func solveWithoutLimits() -> [Double] {
        let lower = choleskyFactor()
        var step = rightHandSide
        for row in 0..<size {
            var column = 0
            while column < row {
                step[row] -= lower[row * size + column] * step[column]
                column += 1
            }
            step[row] /= lower[row * size + row]
        }
        for row in (0..<size).reversed() {
            step[row] /= lower[row * size + row]
            var column = 0
            while column < row {
                step[column] -= lower[row * size + column] * step[row]
                column += 1
            }
        }
        return step
    }

    /// The lower triangle that, times its transpose, gives the matrix.
    private func choleskyFactor() -> [Double] {
        var lower = matrix
        for row in 0..<size {
            for column in 0...row {
                var remainder = lower[row * size + column]
                var index = 0
                while index < column {
                    remainder -= lower[row * size + index] * lower[column * size + index]
                    index += 1
                }
                if column == row {
                    lower[row * size + column] = max(remainder, Self.smallestPivot).squareRoot()
                } else {
                    lower[row * size + column] = remainder / lower[column * size + column]
                }
            }
        }
        return lower
    }
}
