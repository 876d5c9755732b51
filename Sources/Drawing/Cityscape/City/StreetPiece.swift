import Foundation
import Meshes
import Routes

/// A few metres of street, or the round patch that closes the gaps at a junction.
struct StreetPiece: Sendable {
    /// From the road up to a tunnel's roof.
    static let headroom = 5.0
    /// Another street's pavement may lie this much lower, and still be in the way.
    private static let footroom = 1.0

    /// Two for a piece of street. A junction's turn on the spot through half a circle, which with both their sides
    /// makes a whole one.
    let stations: [Centreline.Station]
    let halfWidth: Double
    let isPath: Bool
    let structure: StreetMap.Structure

    var near: Centreline.Station { stations[0] }
    var far: Centreline.Station { stations[stations.count - 1] }
    var isJunction: Bool { stations.count > 2 }
    var segment: Segment { Segment(near.point, far.point) }
    var middle: Point { near.point.mixed(with: far.point, 0.5) }

    /// From the middle to the far edge of the pavement.
    var reach: Double {
        if isPath { return halfWidth + 0.3 }
        return halfWidth + (structure == .tunnel ? 0.8 : 1.8)
    }

    /// Abreast of that point. Beyond the piece's ends it goes on at the same grade.
    func height(abreastOf point: Point) -> Double {
        let span = far.point - near.point
        return near.height + (far.height - near.height) * (point - near.point).dot(span) / max(span.dot(span), 0.25)
    }

    /// No kerb may stand in it.
    var carriageway: Clearing { clearing(halfWidth: halfWidth - 0.03) }

    /// No wall may stand in it, nor any land if it is a tunnel's.
    var room: Clearing { structure == .tunnel ? clearing(halfWidth: reach - 0.03) : carriageway }

    private func clearing(halfWidth: Double) -> Clearing {
        // Neighbours overlap a little, so that no sliver is left standing between them.
        let overlap = segment.direction * 0.03
        let middles = isJunction ? stations.map(\.point) : [near.point - overlap, far.point + overlap]
        let rights = zip(middles, stations).map { $0 - $1.left * halfWidth }
        let lefts = zip(middles, stations).map { $0 + $1.left * halfWidth }
        let outline = isJunction ? Array(rights.dropLast() + lefts.dropLast()) : rights + lefts.reversed()
        let roof = Self.headroom - 0.03
        return Clearing(
            outline: outline,
            floor: min(near.height, far.height) - Self.footroom,
            roof: (near.point.at(height: near.height + roof), far.point.at(height: far.height + roof))
        )
    }
}

extension StreetPiece {
    private static let junctionSteps = 6

    init(junction: Int, of map: StreetMap, at end: Centreline.Station) {
        let streets = map.leaving[junction].map(map.street)
        let stations = (0...Self.junctionSteps).map { step in
            let radians = Double.pi * Double(step) / Double(Self.junctionSteps)
            var station = end
            station.left = end.left * cos(radians) + end.left.turnedLeft * sin(radians)
            return station
        }
        self.init(
            stations: stations,
            halfWidth: (streets.map(\.width).max() ?? 0) / 2,
            isPath: streets.allSatisfy(\.isPath),
            structure: map.structure(atJunction: junction)
        )
    }
}
