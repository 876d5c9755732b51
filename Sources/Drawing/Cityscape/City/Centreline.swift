import Foundation
import Quantities
import Routes

/// The middle of a street as it is drawn, with its corners rounded.
struct Centreline: Sendable {
    /// A cut across the street.
    struct Station: Sendable {
        let point: Point
        /// From the street's first point, along its unrounded line, by which a ride counts.
        let metres: Double
        /// One metre long.
        var left = Point.zero
        var height = 0.0
    }

    private static let longestStep = 5.0
    /// A curve begins at most this far before its corner, and cuts it by at most that: houses stand close.
    private static let longestCurve = 12.0
    private static let deepestCut = 0.7

    /// At least two.
    private(set) var stations: [Station]

    /// `height` gives the street's at a share of its length.
    init(_ line: [Point], height: (Double) -> Double) {
        stations = Self.subdivided(Self.rounded(line))
        let length = max(line.length, 0.01)
        for index in stations.indices {
            let before = stations[max(0, index - 1)].point
            let after = stations[min(stations.count - 1, index + 1)].point
            let here = stations[index].point
            stations[index].left = ((here - before).unit + (after - here).unit).unit.turnedLeft
            stations[index].height = height(stations[index].metres / length)
        }
    }

    /// A distance beyond either end gives that end.
    func station(at metres: Double) -> Station {
        var before = 0
        var index = stations.count - 1
        while index - before > 1 {
            let middle = (before + index) / 2
            if stations[middle].metres < metres {
                before = middle
            } else {
                index = middle
            }
        }
        let near = stations[before]
        let far = stations[index]
        let share = min(1, max(0, (metres - near.metres) / max(far.metres - near.metres, 1e-6)))
        return Station(
            point: near.point.mixed(with: far.point, share),
            metres: metres,
            left: near.left.mixed(with: far.left, share).unit,
            height: near.height + (far.height - near.height) * share
        )
    }

    private static func rounded(_ line: [Point]) -> [Station] {
        var stations = [Station(point: line[0], metres: 0)]
        var metres = 0.0
        for index in line.indices.dropFirst() {
            let arriving = line[index] - line[index - 1]
            let leaving = index + 1 < line.count ? line[index + 1] - line[index] : .zero
            metres += arriving.length
            stations += curve(round: line[index], at: metres, arriving: arriving, leaving: leaving)
        }
        return stations
    }

    /// A parabola from one side to the other, or just the corner if it hardly turns.
    private static func curve(round corner: Point, at metres: Double, arriving: Point, leaving: Point) -> [Station] {
        let radians = abs(arriving.radians(to: leaving))
        guard radians > 0.1, leaving.length > 0 else { return [Station(point: corner, metres: metres)] }
        let reach = min(longestCurve, 0.48 * min(arriving.length, leaving.length), 2 * deepestCut / sin(radians / 2))
        let start = corner - arriving.unit * reach
        let end = corner + leaving.unit * reach
        return stride(from: 0, through: 1, by: radians > 0.4 ? 0.25 : 0.5).map { (share: Double) -> Station in
            let point = start.mixed(with: corner, share).mixed(with: corner.mixed(with: end, share), share)
            return Station(point: point, metres: metres + reach * (2 * share - 1))
        }
    }

    private static func subdivided(_ stations: [Station]) -> [Station] {
        var all = [stations[0]]
        for (near, far) in zip(stations, stations.dropFirst()) {
            let steps = Int(rounding: ((far.metres - near.metres) / longestStep).rounded(.up)).clamped(to: 1...400)
            all += (1...steps).map { step in
                let share = Double(step) / Double(steps)
                let metres = near.metres + (far.metres - near.metres) * share
                return Station(point: near.point.mixed(with: far.point, share), metres: metres)
            }
        }
        return all
    }
}
