import Foundation

@testable import Mannequin

/// The figure of an icon as it is seen at a glance: a few large cells, and no props.
struct Silhouette {
    private static let iconPixels = 400
    private static let cellsAcross = 8
    private static let pixelsPerSample = 5

    /// How many samples of each cell the figure covers.
    private let cells: [Int]

    init(ofIcon svg: String) {
        let samplesAcross = Self.iconPixels / Self.pixelsPerSample
        let samplesPerCell = samplesAcross / Self.cellsAcross
        let covered = Set(Self.bodyParts(in: svg).flatMap(Self.samples(inside:)))

        var cells = [Int](repeating: 0, count: Self.cellsAcross * Self.cellsAcross)
        for sample in covered {
            cells[sample.y / samplesPerCell * Self.cellsAcross + sample.x / samplesPerCell] += 1
        }
        self.cells = cells
    }

    /// The share of all that either covers that only one does: 0 for the same, 1 for nothing in common.
    func difference(from other: Silhouette) -> Double {
        var inOne = 0
        var inEither = 0
        for (mine, theirs) in zip(cells, other.cells) {
            inOne += abs(mine - theirs)
            inEither += max(mine, theirs)
        }
        return Double(inOne) / Double(max(inEither, 1))
    }

    /// The corners of each path in the last group.
    private static func bodyParts(in svg: String) -> [[PlanePoint]] {
        let figure = svg.components(separatedBy: "<g ").last ?? ""
        return figure.components(separatedBy: "d=\"M").dropFirst().map { path in
            let numbers = path.prefix { $0 != "z" }.split(separator: " ").compactMap { Double($0) }
            return stride(from: 1, to: numbers.count, by: 2).map { PlanePoint(numbers[$0 - 1], numbers[$0]) }
        }
    }

    /// The shape is convex, so each row crosses it once.
    private static func samples(inside corners: [PlanePoint]) -> [SIMD2<Int>] {
        let step = Double(pixelsPerSample)
        var crossings: [Int: [Double]] = [:]
        for (start, end) in zip(corners, corners.dropFirst() + corners.prefix(1)) where start.y != end.y {
            for row in samples(from: min(start.y, end.y), to: max(start.y, end.y)) {
                let share = (Double(row) * step - start.y) / (end.y - start.y)
                crossings[row, default: []].append(start.x + (end.x - start.x) * share)
            }
        }
        return crossings.flatMap { row, xs in
            samples(from: xs.min() ?? 0, to: xs.max() ?? 0).map { column in SIMD2(column, row) }
        }
    }

    /// Only those in the picture.
    private static func samples(from low: Double, to high: Double) -> Range<Int> {
        let step = Double(pixelsPerSample)
        let all = Int((low / step).rounded(.up))..<Int((high / step).rounded(.up))
        return all.clamped(to: 0..<iconPixels / pixelsPerSample)
    }
}
