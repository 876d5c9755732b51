import ByteCoding

/// A place's ground as it is stored: tile after tile, each its zoom, x and y and then its heights, row by row.
/// Every number is 16 bits, with the low byte first.
public enum GroundRecord {
    public static func bytes(of ground: Ground) -> [UInt8] {
        var bytes: [UInt8] = []
        for (tile, heights) in ground.tiles.sorted(by: { $0.key < $1.key }) {
            let header = [tile.zoom, tile.x, tile.y].map { UInt16(clamping: $0) }
            for number in header + heights.steps {
                bytes.append(UInt8(truncatingIfNeeded: number))
                bytes.append(UInt8(number >> 8))
            }
        }
        return bytes
    }

    public static func ground(in bytes: [UInt8], source: Ground.Source) throws -> Ground {
        var cursor = ByteCursor(bytes)
        var tiles: [MapTile: HeightTile] = [:]
        while cursor.remaining > 0 {
            let tile = try MapTile(zoom: cursor.uint16(), x: cursor.uint16(), y: cursor.uint16())
            let steps = try (0..<HeightTile.pixelCount).map { _ in try UInt16(clamping: cursor.uint16()) }
            tiles[tile] = HeightTile(steps: steps)
        }
        return Ground(source: source, tiles: tiles)
    }
}
