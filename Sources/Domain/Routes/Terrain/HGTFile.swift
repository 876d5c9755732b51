import Quantities

/// An `.hgt` file: the heights of one degree square, in whole metres, with samples on its edges.
public struct HGTFile: HeightSource, Sendable {
    /// Three seconds of arc apart, or one.
    private static let sides = [1201, 3601]
    private static let bytesPerSample = 2
    public static let mostBytes = 3601 * 3601 * bytesPerSample

    public let square: DegreeSquare
    /// As it came.
    public let bytes: [UInt8]
    private let grid: HeightGrid

    /// Only its name says where it lies.
    public init(name: String, bytes: [UInt8]) throws(Problem) {
        guard let square = DegreeSquare(name: name) else {
            throw Problem("Its name must say where it lies, as N43E007.hgt does. Give it its own name back.")
        }
        guard let side = Self.sides.first(where: { $0 * $0 * Self.bytesPerSample == bytes.count }) else {
            throw Problem("It is cut off, or not an .hgt file. Download it again.")
        }
        let metres = stride(from: 0, to: bytes.count, by: Self.bytesPerSample).map { index in
            Float(Int16(Int8(bitPattern: bytes[index])) << 8 | Int16(bytes[index + 1]))
        }
        guard let grid = HeightGrid(side: side, metres: metres) else {
            throw Problem("It holds no heights, only voids.")
        }
        self.square = square
        self.bytes = bytes
        self.grid = grid
    }

    public var warnings: [String] {
        guard grid.shareOfVoids > 0 else { return [] }
        let percent = Figure.decimal(max(0.1, grid.shareOfVoids * 100), places: 1)
        return ["It has no heights for \(percent)% of its land. They were filled in from the land around."]
    }

    /// In metres.
    public var heights: ClosedRange<Double> {
        Double(grid.metres.min() ?? 0)...Double(grid.metres.max() ?? 0)
    }

    public func height(at place: Coordinate) -> Double? {
        let east = place.longitude - Double(square.west)
        let south = Double(square.south + 1) - place.latitude
        guard (0...1).contains(east), (0...1).contains(south) else { return nil }
        let steps = Double(grid.side - 1)
        return grid.height(column: east * steps, row: south * steps)
    }
}

/// The height files that lie round a place. Each is read when it is first needed.
public final class HeightFiles: HeightSource {
    /// A long route crosses many, and each takes up to 78 MB.
    private static let mostHeld = 4

    private let read: (DegreeSquare) -> HGTFile?
    private var held: [HGTFile] = []
    private var missing: Set<DegreeSquare> = []

    public init(read: @escaping (DegreeSquare) -> HGTFile?) {
        self.read = read
    }

    public func height(at place: Coordinate) -> Double? {
        let square = DegreeSquare(holding: place)
        if let index = held.lastIndex(where: { $0.square == square }) {
            return held[index].height(at: place)
        }
        guard !missing.contains(square), let file = read(square) else {
            missing.insert(square)
            return nil
        }
        held = held.suffix(Self.mostHeld - 1) + [file]
        return file.height(at: place)
    }
}
