import Quantities

/// A square of heights, row by row from the north-west corner, with no voids.
struct HeightGrid: Sendable {
    /// Neither the deepest sea nor the highest peak lies outside this.
    private static let believableMetres: ClosedRange<Float> = -11_000...9000

    let side: Int
    private(set) var metres: [Float]
    /// Of all its samples, before they were filled.
    let shareOfVoids: Double

    /// A value that no land has is a void, and is filled from its neighbours. Nil if all are voids.
    init?(side: Int, metres: [Float]) {
        guard side >= 2, metres.count == side * side else { return nil }
        let knownCount = metres.count(where: Self.believableMetres.contains)
        guard knownCount > 0 else { return nil }
        shareOfVoids = 1 - Double(knownCount) / Double(metres.count)
        self.side = side
        self.metres = metres
        fillVoids()
    }

    /// Between the four samples round that place, which counts in samples.
    func height(column: Double, row: Double) -> Double {
        let west = Int(rounding: column.rounded(.down)).clamped(to: 0...(side - 2))
        let north = Int(rounding: row.rounded(.down)).clamped(to: 0...(side - 2))
        func across(_ row: Int) -> Double {
            let left = Double(metres[row * side + west])
            let right = Double(metres[row * side + west + 1])
            return left + (right - left) * (column - Double(west))
        }
        let upper = across(north)
        let lower = across(north + 1)
        return upper + (lower - upper) * (row - Double(north))
    }

    /// From the rim of each void inward, one ring at a time.
    private mutating func fillVoids() {
        var isQueued = [Bool](repeating: false, count: metres.count)
        var rim = metres.indices.filter { isVoid($0) && meanOfNeighbours(of: $0) != nil }
        while !rim.isEmpty {
            let means = rim.map(meanOfNeighbours)
            for (index, mean) in zip(rim, means) {
                metres[index] = mean ?? 0
            }
            var inner: [Int] = []
            for index in rim {
                forEachNeighbour(of: index) { neighbour in
                    guard isVoid(neighbour), !isQueued[neighbour] else { return }
                    isQueued[neighbour] = true
                    inner.append(neighbour)
                }
            }
            rim = inner
        }
    }

    private func isVoid(_ index: Int) -> Bool {
        !Self.believableMetres.contains(metres[index])
    }

    /// Nil if they are all voids.
    private func meanOfNeighbours(of index: Int) -> Float? {
        var sum: Float = 0
        var count: Float = 0
        forEachNeighbour(of: index) { neighbour in
            guard !isVoid(neighbour) else { return }
            sum += metres[neighbour]
            count += 1
        }
        return count > 0 ? sum / count : nil
    }

    private func forEachNeighbour(of index: Int, _ visit: (Int) -> Void) {
        let column = index % side
        if column > 0 { visit(index - 1) }
        if column < side - 1 { visit(index + 1) }
        if index >= side { visit(index - side) }
        if index + side < metres.count { visit(index + side) }
    }
}
