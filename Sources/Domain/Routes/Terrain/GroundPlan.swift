/// The tiles that a place needs: fine ones where it is ridden, and coarse ones out to the horizon.
public struct GroundPlan: Sendable {
    private struct Belt {
        let zoom: Int
        let reachMetres: Double
        let mostTiles: Int

        /// A very long route gets coarser tiles, so that what is fetched and kept has a bound.
        func tiles(round places: [Coordinate]) -> [MapTile] {
            let choices = (0...zoom).reversed().lazy.map { MapTile.covering(places, within: reachMetres, zoom: $0) }
            return choices.first { $0.count <= mostTiles } ?? []
        }
    }

    public static let horizonMetres = 24_000.0
    /// Its pixels are about 27 m, which is as fine as the surveys of most of the world.
    private static let near = Belt(zoom: 12, reachMetres: 1500, mostTiles: 96)
    private static let far = Belt(zoom: 10, reachMetres: horizonMetres, mostTiles: 32)

    public let fineTiles: [MapTile]
    /// The fine ones, and then the coarse.
    public let tiles: [MapTile]

    public init(for place: some Locatable) {
        let footprint = place.footprint
        let fine = Self.near.tiles(round: footprint)
        fineTiles = fine
        tiles = fine + Self.far.tiles(round: footprint).filter { !fine.contains($0) }
    }
}
