import Routes
import TestSupport
import Testing

/// The spur of the block is lit, and then the map is edited and imported again.
@Suite struct LitWaysTests {
    private let before: StreetMap
    private let spur: [Int]

    init() throws {
        let map = try SketchMap.block.city().streets
        before = map
        spur = map.streets.indices.filter { map.streets[$0].name == "Spur" }
    }

    private func names(of lit: Set<Int>, in map: StreetMap) -> [String] {
        lit.map { map.streets[$0].name }.sorted()
    }

    /// A new street leaves the spur at a new node, and comes first in the file.
    private var withSideStreet: SketchMap {
        var map = SketchMap.block
        map.nodes += [SketchMap.Node(id: 6, east: 30, north: 0), SketchMap.Node(id: 7, east: 30, north: 20)]
        map.ways[1] = SketchMap.Way(id: 2, nodes: [2, 6, 5], tags: map.ways[1].tags)
        map.ways.insert(SketchMap.Way(id: 9, nodes: [6, 7], tags: ["highway": "residential", "name": "New"]), at: 0)
        return map
    }

    @Test func aStreetStaysLitWhenItsWayGainsANodeOrAnotherID() throws {
        var map = SketchMap.block
        map.nodes.append(SketchMap.Node(id: 6, east: 30, north: 1))
        for way in [SketchMap.Way(id: 2, nodes: [2, 6, 5]), SketchMap.Way(id: 77, nodes: [5, 2])] {
            map.ways[1] = SketchMap.Way(id: way.id, nodes: way.nodes, tags: map.ways[1].tags)
            let after = try map.city().streets
            #expect(names(of: after.streets(coveredBy: before.stretches(ofStreets: spur)), in: after) == ["Spur"])
        }
    }

    @Test func bothHalvesStayLitWhenANewStreetCutsOneInTwo() throws {
        let after = try withSideStreet.city().streets
        let lit = after.streets(coveredBy: before.stretches(ofStreets: spur))
        #expect(names(of: lit, in: after) == ["Spur", "Spur"])
    }

    @Test func aCityWithoutIDsIsMatchedByWhereItsStreetsLie() throws {
        let after = try withSideStreet.city().streets
        let stretches = after.stretches(lyingOnStreets: [spur], of: before).flatMap { $0 }
        #expect(names(of: after.streets(coveredBy: stretches), in: after) == ["Spur", "Spur"])
    }

    @Test(.enabled(if: Shared.isPresent)) func everyOtherStreetOfHelsinkiStaysJustThat() throws {
        let map = try SketchMap.city(from: Shared.bytes("samples/city/helsinki.osm.pbf"), isPBF: true).streets
        let lit = map.streets.indices.filter { $0.isMultiple(of: 2) }
        #expect(map.streets(coveredBy: map.stretches(ofStreets: lit)) == Set(lit))

        let byPosition = map.streets(coveredBy: map.stretches(lyingOnStreets: [lit], of: map)[0])
        #expect(byPosition.isSuperset(of: lit))
        #expect(map.metres(of: byPosition.subtracting(lit)) < 0.02 * map.metres)
    }
}
