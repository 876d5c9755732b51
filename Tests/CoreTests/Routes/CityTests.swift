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
            (["highway": "primary"], 8),
            (["highway": "primary", "oneway": "yes"], 6.4),
            (["highway": "primary", "lanes": "3"], 9.3),
            (["highway": "primary", "lanes": "1"], 4.4),
            (["highway": "primary", "lanes": "many"], 8),
            (["highway": "cycleway"], 2.8),
            (["highway": "footway", "bicycle": "yes"], 2.8),
            (["highway": "residential", "tunnel": "building_passage"], 5.8),
            (["highway": "primary", "tunnel": "yes", "layer": "-1"], 8),
            (["highway": "footway"], nil),
            (["highway": "motorway"], nil),
            (["highway": "service", "service": "driveway"], nil),
            (["highway": "service", "tunnel": "yes", "layer": "-1"], nil),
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

    @Test func aTunnelRunsUnderAHouse() throws {
        var map = SketchMap.block
        map.ways[1].tags["tunnel"] = "yes"
        map.addRectangle(east: 29...31, north: -1...1, tags: ["building": "yes"])
        let spur = try map.city().streets.streets.first { $0.name == "Spur" }
        #expect(spur?.structure(at: 100) == .tunnel)
    }

    /// The path leaves the ring at one corner and joins it at the next, that many steps from its south side.
    @Test(arguments: [(1, false), (5, true)])
    func aCyclePathBesideARoadIsFoldedIntoIt(steps: Int, isKept: Bool) throws {
        var map = SketchMap.block
        map.nodes += [SketchMap.Node(id: 6, east: 2, north: -steps), SketchMap.Node(id: 7, east: 18, north: -steps)]
        map.ways.append(SketchMap.Way(id: 3, nodes: [1, 6, 7, 2], tags: ["highway": "cycleway"]))
        #expect(try map.city().streets.streets.contains(where: \.isPath) == isKept)
    }

    @Test func aPathBesideARoadStaysIfItIsTheOnlyWayToSomewhere() throws {
        var map = SketchMap.block
        map.nodes += [SketchMap.Node(id: 6, east: 18, north: -1), SketchMap.Node(id: 7, east: 18, north: -30)]
        map.ways.append(SketchMap.Way(id: 3, nodes: [1, 6], tags: ["highway": "cycleway", "name": "Path"]))
        map.ways.append(SketchMap.Way(id: 4, nodes: [6, 7], tags: ["highway": "residential", "name": "Beyond"]))
        #expect(try map.city().streets.streets.contains { $0.name == "Beyond" })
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
