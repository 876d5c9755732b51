/// The smallest box round some points, of which there is at least one.
struct Bounds<Point: SIMD> where Point.Scalar == Double {
    var low: Point
    var high: Point

    init(of points: [Point]) {
        low = points.reduce(points[0], pointwiseMin)
        high = points.reduce(points[0], pointwiseMax)
    }

    var middle: Point { (low + high) / 2 }
    var size: Point { high - low }
}
