import Foundation

extension Coordinate {
    /// The open sea, as far from land as can be, so that our made-up places lie on nobody's real roads.
    static let nowhere = Coordinate(-48.877, -123.393)
}

extension Route {
    /// Histories know these by their names, so a name and its shape must not change.
    public static let builtIn = [
        made(
            "Lakeside Flat", metres: 12_000, heading: { $0 / 2300 + 0.5 * sin($0 / 310) + 0.2 * sin($0 / 97) },
            height: { 90 + 5 * sin($0 / 700) + 2 * sin($0 / 230) }),
        made(
            "Three Hills", metres: 18_000, heading: { -$0 / 4200 + 0.7 * sin($0 / 420) + 0.35 * sin($0 / 130) },
            height: { 320 + (28 + $0 / 600) * (1 - cos($0 / 955)) + 3 * sin($0 / 170) }),
        made(
            "Hairpin Pass", metres: 9000,
            // Two kilometres up the valley, and then the road folds back every 450 m.
            heading: {
                0.12 * sin($0 / 75) + ($0 < 2000 ? 0.4 * sin($0 / 318) : 1.42 * tanh(7 * sin(($0 - 2000) * .pi / 450)))
            },
            height: { 1750 + 0.074 * $0 - 34 * (1 - exp(-$0 / 700)) + 5 * sin($0 / 300) }),
    ].compactMap(\.self)

    private static func made(_ name: String, metres: Double, heading: (Double) -> Double, height: (Double) -> Double)
        -> Route?
    {
        var place = Coordinate.nowhere
        let track = stride(from: 0, through: metres, by: 10).map { along -> TrackPoint in
            defer { place = place.moved(by: Point(cos(heading(along)), sin(heading(along))) * 10) }
            return (place, height(along))
        }
        return try? Route(name: name, segments: [track])
    }
}
