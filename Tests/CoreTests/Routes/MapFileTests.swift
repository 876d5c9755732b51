import Quantities
import Routes
import TestSupport
import Testing

@Suite struct MapFileTests {
    /// The block, with a shop, a tree, a house, and a pond whose shore is two ways round an island.
    private static var village: SketchMap {
        var map = SketchMap.block
        map.nodes.append(SketchMap.Node(id: 6, east: 21, north: -1, tags: ["name": "Café Öz", "amenity": "cafe"]))
        map.nodes.append(SketchMap.Node(id: -7, east: -10, north: -10, tags: ["natural": "tree", "genus": "Tilia"]))
        map.addRectangle(east: 5...7, north: 5...7, tags: ["building": "yes", "building:levels": "3"])
        let shore = map.addCorners(east: 10...18, north: 10...18)
        let island = map.addCorners(east: 13...15, north: 13...15)
        map.ways.append(SketchMap.Way(id: 11, nodes: Array(shore[0...2])))
        map.ways.append(SketchMap.Way(id: 12, nodes: shore[2...4].reversed()))
        map.ways.append(SketchMap.Way(id: 13, nodes: island))
        let pond = ["type": "multipolygon", "natural": "water"]
        let notAnArea = ["type": "site", "landuse": "grass"]
        map.relations.append(SketchMap.Relation(ways: [11, 12, 13], labelNode: 6, tags: pond))
        map.relations.append(SketchMap.Relation(ways: [13], labelNode: 6, tags: notAnArea))
        return map
    }

    private func refusal(of bytes: some Sequence<UInt8>, isPBF: Bool) -> String {
        do {
            _ = try SketchMap.city(from: Array(bytes), isPBF: isPBF)
            return "It was read."
        } catch let problem as Problem {
            return problem.description
        } catch {
            return "It threw no Problem."
        }
    }

    @Test(arguments: SketchMap.Encoding.allCases, [7, 50_000])
    func everyEncodingGivesTheSameVillage(encoding: SketchMap.Encoding, chunkBytes: Int) throws {
        let bytes = Self.village.bytes(encoding)
        let city = try SketchMap.city(from: bytes, isPBF: encoding != .xml, chunkBytes: chunkBytes)
        let map = city.streets
        #expect(map.origin == Coordinate(latitude: 0, longitude: 0))
        #expect(map.streets.map(\.name) == ["Ring Road", "Spur"])
        #expect(isClose(map.metres, to: 1112, within: 0.01))
        #expect(city.trees == [Point(-111.2, -111.2)])
        #expect(city.buildings.map(\.height) == [9.6])
        #expect(city.buildings.first?.rings.first?.first == Point(55.6, 55.6))

        let shop = try #require(map.places.first)
        #expect(shop.name == "Café Öz")
        #expect(map.point(ofJunction: shop.junction) == Point(222.4, 0))

        let pond = try #require(city.areas.first)
        #expect(city.areas.map(\.kind) == [.water])
        #expect(Point(120, 120).isInside(pond.rings))
        #expect(Point(190, 190).isInside(pond.rings))
        #expect(!Point(155, 155).isInside(pond.rings))
    }

    @Test func nodesMayComeAfterTheirWays() throws {
        let xml = "<osm>\(SketchMap.block.waysXML)\(SketchMap.block.nodesXML)</osm>"
        let city = try SketchMap.city(from: Array(xml.utf8), isPBF: false)
        #expect(city.streets.streets.map(\.name) == ["Ring Road", "Spur"])
    }

    @Test func whatAnEditorHasDeletedIsLeftOut() throws {
        let ways = SketchMap.block.waysXML.replacing("<way id='2'", with: "<way id='2' action='delete'")
        let xml = "<osm>\(SketchMap.block.nodesXML)\(ways)</osm>"
        let city = try SketchMap.city(from: Array(xml.utf8), isPBF: false)
        #expect(city.streets.streets.map(\.name) == ["Ring Road"])
    }

    @Test func aLargeMapIsCutRoundItsBusiestPlaceOrTheOneAskedFor() throws {
        var map = SketchMap.block
        map.addRectangle(east: 2000...2020, north: 0...20, tags: ["highway": "primary", "name": "Far Road"])
        let file = SketchMap.file(of: map.bytes(.xml), isPBF: false)

        let busiest = try file.city(named: "Map")
        #expect(busiest.city.streets.streets.map(\.name) == ["Ring Road", "Spur"])
        #expect(busiest.warnings.first?.contains("8 km round 0.000,0.000 was kept. To pick") == true)

        let chosen = try file.city(named: "Map", around: Coordinate(latitude: 0, longitude: 0.2))
        #expect(chosen.city.streets.streets.map(\.name) == ["Far Road"])
        #expect(chosen.warnings.isEmpty)
    }

    @Test(arguments: [
        ("<osm></osm>", "holds no map"),
        ("<osm><node id='1' lat='0' lon='0'/></osm>", "holds no streets"),
        ("<osm><remark>runtime error: Query timed out</remark></osm>", "gave up"),
    ])
    func aMapWithNothingToRideSaysWhy(xml: String, reason: String) {
        #expect(refusal(of: xml.utf8, isPBF: false).contains(reason))
    }

    @Test(arguments: [
        (["OsmSchema-V0.6", "HistoricalInformation"], "history or changes"),
        (["DenseNodes"], "not an OpenStreetMap file"),
    ])
    func aPBFOfAnotherKindIsRefused(features: [String], reason: String) {
        let file = SketchPBF(map: .block, isDense: true, isPacked: true, requiredFeatures: features)
        #expect(refusal(of: file.bytes, isPBF: true).contains(reason))
    }

    @Test(arguments: SketchMap.Encoding.allCases) func aCutOffMapIsRefused(encoding: SketchMap.Encoding) {
        let bytes = Self.village.bytes(encoding)
        for length in [3, 20, bytes.count / 2, bytes.count - 1] {
            #expect(refusal(of: bytes.prefix(length), isPBF: encoding != .xml).contains("cut off"))
        }
    }

    @Test(arguments: SketchMap.Encoding.allCases) func aMutatedMapIsRefusedOrCanBeRidden(encoding: SketchMap.Encoding) {
        let bytes = SketchMap.block.bytes(encoding)
        var random = SeededRandom(seed: 8)
        for _ in 0..<400 {
            do {
                let city = try SketchMap.city(from: bytes.mutated(using: &random), isPBF: encoding != .xml)
                let course = CityCourse(city, game: .explore, lit: [], seed: 3, onAutopilot: true)
                var ride = CityRide(course)
                ride.advance(metres: 3 * course.map.metres, in: course)
                #expect(ride.litShare(in: course) > 0.99)
            } catch {
                #expect(error is Problem)
            }
        }
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["helsinki.osm.pbf", "helsinki-centre.osm"])
    func aCutOffRealMapIsRefused(name: String) throws {
        let bytes = try Shared.bytes("samples/city/" + name)
        for length in [3, 40, 5000, bytes.count / 2, bytes.count - 9] {
            #expect(refusal(of: bytes.prefix(length), isPBF: name.hasSuffix("pbf")).contains("cut off"))
        }
    }

    @Test(.enabled(if: Shared.isPresent), arguments: 1...6) func aMutatedRealPBFIsRefused(seed: Int) throws {
        var random = SeededRandom(seed: UInt64(seed))
        let bytes = try Shared.bytes("samples/city/helsinki.osm.pbf").mutated(using: &random)
        #expect(throws: Problem.self) { try SketchMap.city(from: bytes, isPBF: true) }
    }
}
