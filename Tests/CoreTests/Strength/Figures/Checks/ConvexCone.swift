@testable import Mannequin

/// Every sum of its edges in which none is taken a negative number of times.
struct ConvexCone {
    private struct Term {
        let edge: [Double]
        var amount: Double
    }

    private static let mostRounds = 60
    private static let negligible = 1e-7

    let edges: [[Double]]

    /// By Lawson and Hanson's non-negative least squares.
    func distance(to target: [Double]) -> Double {
        var terms: [Term] = []
        var shortfall = target
        for _ in 0..<Self.mostRounds {
            guard let edge = mostHelpfulEdge(for: shortfall) else { break }
            terms = Self.fitted(terms + [Term(edge: edge, amount: 0)], to: target)
            shortfall = target.indices.map { row in
                terms.reduce(target[row]) { $0 - $1.edge[row] * $1.amount }
            }
        }
        return Self.dot(shortfall, shortfall).squareRoot()
    }

    private func mostHelpfulEdge(for shortfall: [Double]) -> [Double]? {
        var best: [Double]?
        var mostHelp = Self.negligible
        for edge in edges {
            let help = Self.dot(edge, shortfall)
            if help > mostHelp {
                best = edge
                mostHelp = help
            }
        }
        return best
    }

    /// Moves toward the least-squares amounts, and drops each term that reaches zero on the way.
    private static func fitted(_ terms: [Term], to target: [Double]) -> [Term] {
        let wanted = leastSquares(of: terms, for: target)
        let shares = zip(terms, wanted).map { term, amount in
            amount < 0 ? term.amount / (term.amount - amount) : 1
        }
        let share = shares.min() ?? 1
        var moved = zip(terms, wanted).map { term, amount in
            Term(edge: term.edge, amount: term.amount + (amount - term.amount) * share)
        }
        guard share < 1, let spent = shares.firstIndex(of: share) else { return moved }
        moved.remove(at: spent)
        return fitted(moved, to: target)
    }

    private static func leastSquares(of terms: [Term], for target: [Double]) -> [Double] {
        var equations = NormalEquations(size: terms.count)
        for row in target.indices {
            let slopes = terms.indices.map { NormalEquations.Slope(unknown: $0, rate: terms[$0].edge[row]) }
            equations.add(slopes, miss: -target[row], weight: 1)
        }
        return equations.solve()
    }

    /// A `while` loop, which a debug build runs many times faster than `for`.
    private static func dot(_ first: [Double], _ second: [Double]) -> Double {
        var sum = 0.0
        var index = 0
        while index < first.count {
            sum += first[index] * second[index]
            index += 1
        }
        return sum
    }
}
