import Meshes
import Routes

/// All of a city's streets as they are drawn, with a quick way to those near a place.
struct StreetLayout: Sendable {
    /// Streets further apart in height than this pass over each other.
    private static let sameLevelMetres = 2.5
    private static let blendingMetres = 10.0
    /// More are near one place only in a map that draws streets on top of each other.
    private static let mostNear = 600

    /// One for each street.
    let centrelines: [Centreline]
    private var grid = Grid<StreetPiece>(cellMetres: 16)

    init(_ map: StreetMap, heights: StreetHeights) {
        centrelines = map.streets.enumerated().map { index, street in
            Centreline(street.points) { heights.height(ofStreet: index, atShare: $0) }
        }
        for (street, line) in zip(map.streets, centrelines) {
            let ends = Array(zip(line.stations, line.stations.dropFirst()))
            let structures = street.samples(at: ends.map { ($0.metres + $1.metres) / 2 }).map(\.structure)
            for ((near, far), structure) in zip(ends, structures) {
                add(
                    StreetPiece(
                        stations: [near, far], halfWidth: street.width / 2, isPath: street.isPath, structure: structure)
                )
            }
        }
        for (junction, legs) in map.leaving.enumerated() {
            guard let leg = legs.first else { continue }
            add(StreetPiece(junction: junction, of: map, at: station(on: leg, at: 0, in: map)))
        }
    }

    /// That far along the leg. Its `left` is that of a rider on the leg.
    func station(on leg: Leg, at metres: Double, in map: StreetMap) -> Centreline.Station {
        var station = centrelines[leg.streetIndex].station(at: leg.isForward ? metres : map.length(of: leg) - metres)
        station.left = station.left * (leg.isForward ? 1 : -1)
        return station
    }

    func pieces(in tile: Tile) -> [StreetPiece] {
        grid.items(near: tile.box, within: 0).filter { tile.holds($0.middle) }
    }

    /// By their middles. Some lie further off.
    func pieces(near point: Point, within metres: Double) -> ArraySlice<StreetPiece> {
        grid.items(near: point, within: metres).prefix(Self.mostNear)
    }

    func pieces(near box: BoundingBox, within metres: Double) -> [StreetPiece] {
        grid.items(near: box, within: metres)
    }

    /// The road that far to the left of a station. Where streets overlap they blend into one surface, so that a
    /// junction on a hill has no steps.
    func surface(left: Double, of station: Centreline.Station) -> Vector {
        let point = station.point + station.left * left
        var sum = 0.0
        var weights = 0.0
        for piece in pieces(near: point, within: Self.blendingMetres) where !piece.isJunction {
            let height = piece.height(abreastOf: point)
            let segment = piece.segment
            let metres = segment.distance(to: point)
            guard metres < Self.blendingMetres, abs(height - station.height) < Self.sameLevelMetres else { continue }
            let closeness = (1 - metres / Self.blendingMetres) / (metres * metres + 6)
            sum += (height - station.height) * segment.length * closeness * closeness
            weights += segment.length * closeness * closeness
        }
        return point.at(height: station.height + (weights > 0 ? sum / weights : 0))
    }

    private mutating func add(_ piece: StreetPiece) {
        grid.add(piece, covering: BoundingBox(piece.middle))
    }
}
