/// Gathers weighted wishes about a step, and finds the step that disappoints them least.
struct NormalEquations {
    /// The sum of the squared, weighted misses.
    private(set) var disappointment = 0.0
    private let size: Int
    /// The lower triangle is used.
    private var matrix: [Double]
    private var pull: [Double]
    private var bounds: [(index: Int, sign: Double)] = []

    init(size: Int) {
        self.size = size
        matrix = [Double](repeating: 0, count: size * size)
        pull = [Double](repeating: 0, count: size)
    }

    /// Wishes that `miss` plus the sum of each slope times its part of the step were zero.
    mutating func add(_ slopes: [(Int, Double)], miss: Double, weight: Double) {
        disappointment += miss * miss * weight * weight
        for (row, slope) in slopes where slope != 0 {
            let weighted = slope * weight * weight
            pull[row] -= weighted * miss
            var index = 0
            while index < slopes.count {
                if slopes[index].0 <= row { matrix[row * size + slopes[index].0] += weighted * slopes[index].1 }
                index += 1
            }
        }
    }

    mutating func hold(_ index: Int, ifPushedOutOf range: ClosedRange<Double>, at value: Double) {
        if value <= range.lowerBound + 1e-9 { bounds.append((index, -1)) }
        if value >= range.upperBound - 1e-9 { bounds.append((index, 1)) }
    }

    /// A value at its limit that the step would take further is held, and the others make up for it.
    mutating func solve() -> [Double] {
        while true {
            let step = cholesky()
            let pushed = bounds.filter { step[$0.index] * $0.sign > 1e-3 }
            guard !pushed.isEmpty else { return step }
            for (index, _) in pushed { matrix[index * size + index] += 1e10 }
            bounds.removeAll { bound in pushed.contains { $0.index == bound.index } }
        }
    }

    private func cholesky() -> [Double] {
        var (lower, step) = (matrix, pull)
        for row in 0..<size {
            for column in 0...row {
                var (sum, index) = (lower[row * size + column], 0)
                while index < column {
                    sum -= lower[row * size + index] * lower[column * size + index]
                    index += 1
                }
                lower[row * size + column] =
                    column == row ? max(sum, 1e-12).squareRoot() : sum / lower[column * size + column]
                step[row] =
                    column == row
                    ? step[row] / lower[row * size + row] : step[row] - lower[row * size + column] * step[column]
            }
        }
        for row in (0..<size).reversed() {
            step[row] /= lower[row * size + row]
            for column in 0..<row { step[column] -= lower[row * size + column] * step[row] }
        }
        return step
    }
}
