import Routes
import TestSupport
import Testing

@Suite struct CoastTests {
    /// The block, with a coastline through each list of places, in steps east and north.
    private func city(coasts: [[(east: Int, north: Int)]]) throws -> City {
        var map = SketchMap.block
        for coast in coasts {
            let ids = coast.map { 10_000_000 + $0.east * 1000 + $0.north }
            for (id, place) in zip(ids, coast) where !map.nodes.contains(where: { $0.id == id }) {
                map.nodes.append(SketchMap.Node(id: id, east: place.east, north: place.north))
            }
            map.ways.append(SketchMap.Way(id: 50 + map.ways.count, nodes: ids, tags: ["natural": "coastline"]))
        }
        return try map.city()
    }

    private func isSea(east: Double, north: Double, in city: City) -> Bool {
        let place = MadeLand.origin.moved(by: Point(east, north) * 11.1195)
        return city.streets.origin.offset(of: place).isInside(city.sea)
    }

    @Test func theSeaLiesToTheRightOfWaysThatAreJoinedInAnyOrder() throws {
        let city = try city(coasts: [[(20, -5), (90, -5)], [(-50, -5), (20, -5)]])
        #expect(isSea(east: 10, north: -6, in: city))
        #expect(isSea(east: 900, north: -900, in: city))
        #expect(!isSea(east: 10, north: -4, in: city))
    }

    @Test func aTownOnAnIslandHasSeaAllRound() throws {
        let city = try city(coasts: [[(-5, -5), (45, -5), (45, 25), (-5, 25), (-5, -5)]])
        #expect(isSea(east: 10, north: 30, in: city))
        #expect(!isSea(east: 10, north: 10, in: city))
    }

    @Test func anIsthmusHasSeaOnBothSides() throws {
        let city = try city(coasts: [[(-50, -5), (90, -5)], [(90, 25), (-50, 25)]])
        #expect(isSea(east: 10, north: -9, in: city))
        #expect(isSea(east: 10, north: 29, in: city))
        #expect(!isSea(east: 10, north: 10, in: city))
    }

    @Test(
        arguments: [
            // Drawn the wrong way round.
            [[(90, -5), (-50, -5)]],
            // Two that have the sea on the same side.
            [[(-50, -5), (90, -5)], [(-50, -15), (90, -15)]],
            // Through the middle of the town.
            [[(-50, 10), (90, 10)]],
        ] as [[[(Int, Int)]]]
    )
    func aBrokenCoastGivesNoSea(coasts: [[(Int, Int)]]) throws {
        #expect(try city(coasts: coasts).sea.isEmpty)
    }

    @Test(.enabled(if: Shared.isPresent)) func monacosSeaIsWhereTheSheetSays() throws {
        let city = try SketchMap.city(from: Shared.bytes("samples/terrain/monaco.osm.pbf"), isPBF: true)
        func point(_ latitude: Double, _ longitude: Double) -> Point {
            city.streets.origin.offset(of: .at(latitude, longitude))
        }
        let box = BoundingBox(around: [point(43.727, 7.415), point(43.745, 7.435)])
        #expect(isClose(city.seaArea(within: box) / (box.size.x * box.size.y), to: 0.38, within: 0.002))
        #expect(point(43.735, 7.425).isInside(city.sea))
        #expect(point(43.729, 7.433).isInside(city.sea))
        #expect(!point(43.7394, 7.4275).isInside(city.sea))
        #expect(!point(43.7312, 7.4212).isInside(city.sea))
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["helsinki.osm.pbf", "helsinki-centre.osm"])
    func helsinkiIsNotFlooded(name: String) throws {
        let city = try SketchMap.city(from: Shared.bytes("samples/city/" + name), isPBF: name.hasSuffix("pbf"))
        let onLand = city.streets.streets.filter { $0.structure(at: 0) == .open }
        #expect(onLand.count { $0.points[0].isInside(city.sea) } == 0)
        // Three small buildings are mapped in the water.
        #expect(city.buildings.count { $0.rings[0][0].isInside(city.sea) } <= 3)
    }
}
