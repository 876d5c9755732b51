import Meshes
import Testing

@Suite struct TrapezoidTests {
    private static let square: [SIMD2<Double>] = [[0, 0], [4, 0], [4, 4], [0, 4]]
    private static let courtyard: [SIMD2<Double>] = [[1, 1], [2, 1], [2, 3], [1, 3]]
    private static let letterU: [SIMD2<Double>] = [
        [0, 0], [3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3],
    ]
    private static let line: [SIMD2<Double>] = [[0, 0], [1, 1], [2, 2]]

    @Test(arguments: [([square, courtyard], 14.0), ([letterU], 7.0), ([line], 0.0)])
    func aRoofCoversItsOutlineAndNotItsCourtyard(rings: [[SIMD2<Double>]], area: Double) {
        var covered = 0.0
        for corners in trapezoids(of: rings) {
            let bottom = corners[1].x - corners[0].x
            let top = corners[2].x - corners[3].x
            let height = corners[2].y - corners[1].y
            covered += (bottom + top) / 2 * height
        }
        #expect(covered == area)
    }
}
