import Quantities
import Routes
import TestSupport
import Testing

@Suite struct HeightFileTests {
    private static let side = 1201
    private static let void = -32_768

    private func bytes(_ height: (_ row: Int, _ column: Int) -> Int) -> [UInt8] {
        var bytes: [UInt8] = []
        for index in 0..<Self.side * Self.side {
            let metres = height(index / Self.side, index % Self.side)
            bytes.append(UInt8(truncatingIfNeeded: metres >> 8))
            bytes.append(UInt8(truncatingIfNeeded: metres))
        }
        return bytes
    }

    @Test(
        arguments: [
            ("N43E007.hgt", "N43E007"), ("s34w071.HGT", "S34W071"), ("N46E010 (1).hgt", "N46E010"),
            ("N00E000.SRTMGL1.hgt", "N00E000"), ("alps.hgt", nil), ("N90E000.hgt", nil), ("N4E7.hgt", nil),
        ] as [(String, String?)]
    )
    func itsNameSaysWhereItLies(name: String, square: String?) {
        #expect(DegreeSquare(name: name)?.name == square)
    }

    @Test func aSquareIsKnownByItsSouthWestCorner() throws {
        let santiago = try #require(Coordinate(latitude: -33.9, longitude: -70.6))
        #expect(DegreeSquare(holding: santiago).name == "S34W071")
    }

    @Test func rowsRunFromTheNorthAndAVoidIsFilledFromItsRim() throws {
        let hole = 590...610
        let bytes = bytes { row, column in hole.contains(row) && hole.contains(column) ? Self.void : 2 * row - 100 }
        let file = try HGTFile(name: "S01W001.hgt", bytes: bytes)
        func height(_ latitude: Double, _ longitude: Double) -> Double? {
            Coordinate(latitude: latitude, longitude: longitude).flatMap(file.height)
        }
        #expect(height(0, -1) == -100)
        #expect(height(-1, 0) == 2300)
        #expect(isClose(height(-0.5, -0.5), to: 1100, within: 1))
        #expect(height(0.01, -0.5) == nil)
        #expect(file.warnings.first?.contains("filled in") == true)
    }

    @Test func aFileThatIsCutOffMisnamedOrAllVoidIsRefused() {
        let voids = bytes { _, _ in Self.void }
        #expect(refusal { try HGTFile(name: "N00E000.hgt", bytes: voids.dropLast(2)) }?.contains("cut off") == true)
        #expect(refusal { try HGTFile(name: "hills.hgt", bytes: voids) }?.contains("N43E007.hgt") == true)
        #expect(refusal { try HGTFile(name: "N00E000.hgt", bytes: voids) }?.contains("only voids") == true)
    }

    @Test func aTerrariumColourIsAHeightAndAnImpossibleOneAVoid() throws {
        var pixels: [UInt8] = Array(repeatElement([137, 219, 68, 255], count: 256 * 256).joined())
        pixels[4 * (256 * 9 + 9)] = 0
        let tile = MapTile(zoom: 12, x: 2132, y: 1493)
        let ground = try Ground(source: .tiles, tiles: [tile: HeightTile(terrarium: pixels)])
        #expect(isClose(ground.height(at: tile.place(ofColumn: 100, row: 100)), to: 2523.266, within: 0.1))
        #expect(isClose(ground.height(at: tile.place(ofColumn: 9, row: 9)), to: 2523.266, within: 0.1))
        #expect(ground.height(at: tile.place(ofColumn: 260, row: 9)) == nil)
    }
}
