import Quantities
import Routes
import TestSupport
import Testing

@Suite struct CityTests {
    @Test func aDeadEndTurnsTheRiderRound() throws {
        let map = try SketchMap.block.city().streets
        let deadEnds = map.legs.filter { leg in
            let exits = map.exits(after: leg)
            return exits.map(map.points) == [map.points(leg).reversed()]
        }
        #expect(map.junctionCount == 1)
        #expect(map.legs.allSatisfy { !map.exits(after: $0).isEmpty })
        #expect(deadEnds.map { map.street($0).name } == ["Spur"])
    }

    @Test func aStreetThroughAHouseIsLeftOut() throws {
        var map = SketchMap.block
        map.addRectangle(east: 29...31, north: -1...1, tags: ["building": "yes", "height": "30 ft"])
        let city = try map.city()
        #expect(city.buildings.map(\.height) == [9.1])
        #expect(isClose(city.streets.metres, to: 4 * 222.4, within: 1))
    }

    @Test func aStreetUnderAHighArchIsKept() throws {
        var map = SketchMap.block
        map.addRectangle(east: 29...31, north: -1...1, tags: ["building": "yes", "height": "12", "min_height": "6"])
        let city = try map.city()
        #expect(city.buildings.map(\.base) == [6])
        #expect(isClose(city.streets.metres, to: 5 * 222.4, within: 1))
    }

    @Test(
        arguments: [
            (["highway": "primary"], 10),
            (["highway": "cycleway"], 3),
            (["highway": "footway", "bicycle": "yes"], 3),
            (["highway": "residential", "tunnel": "building_passage"], 7),
            (["highway": "footway"], nil),
            (["highway": "motorway"], nil),
            (["highway": "service", "service": "driveway"], nil),
            (["highway": "primary", "tunnel": "yes", "layer": "-1"], nil),
            (["highway": "primary", "level": "-2"], nil),
        ] as [([String: String], Double?)]
    )
    func itsTagsSayWhetherAWayIsRiddenAndHowWideItIs(tags: [String: String], width: Double?) throws {
        var map = SketchMap.block
        map.ways[1].tags = tags
        let spur = try map.city().streets.streets.first { $0.name != "Ring Road" }
        #expect(spur?.width == width)
    }

    @Test func aShortDeadEndAndAStreetThatJoinsNothingAreLeftOut() throws {
        var map = SketchMap.block
        map.nodes.append(SketchMap.Node(id: 6, east: 20, north: 24))
        map.ways.append(SketchMap.Way(id: 3, nodes: [3, 6], tags: ["highway": "residential", "name": "Stub"]))
        map.addRectangle(east: 25...35, north: 10...20, tags: ["highway": "residential", "name": "Island"])
        let names = try map.city().streets.streets.map(\.name)
        #expect(names.sorted() == ["Ring Road", "Spur"])
    }

    /// Histories hold its streets by number.
    @Test func theBuiltInTownStaysAsItIs() throws {
        let map = try #require(City.builtIn).streets
        #expect(map.streets.count == 180)
        #expect(map.streets[100].name == "Hub Street")
        #expect(Int(map.metres) == 18_966)
    }

    /// Histories hold their ghosts by name.
    @Test func theBuiltInRoutesStayAsTheyAre() {
        #expect(Route.builtIn.map(\.name) == ["Lakeside Flat", "Three Hills", "Hairpin Pass"])
        #expect(Route.builtIn.map { Int(rounding: $0.ascent) } == [35, 265, 627])
    }
}
