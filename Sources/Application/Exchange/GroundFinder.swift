import Logbook
import OnlineServices
import Quantities
import Routes
import Seams

/// Fetches the real land round a place. If that fails, the place stays as it was.
public struct GroundFinder: Sendable {
    public struct Found: Sendable {
        /// Of the place as it is now.
        public let id: CourseID
        public let tileCount: Int
        /// Those that the server lacks, or sent damaged.
        public let missingCount: Int
    }

    private static let patience = Duration.seconds(120)

    private let server: TerrainTiles
    private let decodePNG: PNGDecoder

    public init(services: OutsideServices, pngDecoder: @escaping PNGDecoder) {
        server = TerrainTiles(services)
        decodePNG = pngDecoder
    }

    /// The server that would learn where the place lies.
    public var host: String { server.host }

    public func fetch(under id: CourseID, into logbook: Logbook) throws -> Found {
        let place = try logbook.places.place(id)
        let plan = GroundPlan(for: place)
        let wanted = plan.tiles
        let tiles = try fetch(wanted)
        // The horizon's tiles are too coarse to give a road its heights.
        guard Ground(source: .tiles, tiles: tiles.filter { plan.fineTiles.contains($0.key) }).covers(place) else {
            throw Problem("The height server lacks heights for this place, or sent them damaged. Nothing has changed.")
        }
        let laid = try logbook.places.lay(Ground(source: .tiles, tiles: tiles), under: id)
        return Found(id: laid, tileCount: wanted.count, missingCount: wanted.count - tiles.count)
    }

    private func fetch(_ wanted: [MapTile]) throws(Problem) -> [MapTile: HeightTile] {
        let deadline = ContinuousClock.now + Self.patience
        var tiles: [MapTile: HeightTile] = [:]
        do {
            for tile in wanted {
                guard .now < deadline else { throw Problem("The height server is too slow. Try again later.") }
                let png = try server.png(zoom: tile.zoom, x: tile.x, y: tile.y)
                let pixels = png.flatMap { decodePNG($0, MapTile.pixels) }
                tiles[tile] = pixels.flatMap { try? HeightTile(terrarium: $0) }
            }
        } catch {
            throw Problem("\(error) Nothing has changed.")
        }
        return tiles
    }
}
