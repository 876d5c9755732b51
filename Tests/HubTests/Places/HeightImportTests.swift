import Archives
import Exchange
import Foundation
import Logbook
import PaincaveKit
import Pictures
import Quantities
import Routes
import TestSupport
import Testing

@Suite struct HeightImportTests {
    private static let expected = Shared.json("samples/terrain/expected.json")

    private func sample(_ path: String) -> InputFile {
        InputFile(path: Shared.path("samples/" + path), archiver: LibArchive())
    }

    private func place(of spot: Loose) throws -> Coordinate {
        try #require(Coordinate(latitude: spot["lat"].number, longitude: spot["lon"].number))
    }

    private func ownPlaces(on site: Site) throws -> [CourseCard] {
        try site.logbook.places.cards().filter(\.sharing.isOwn)
    }

    // MARK: Real files

    @Test(.enabled(if: Shared.isPresent), arguments: ["N43E007.hgt.zip", "N46E010.hgt.gz"])
    func aRealFileGivesItsSpotHeights(name: String) throws {
        let file = try sample("terrain/" + name).heights()
        let spots = Self.expected[name]["spots"].list
        #expect(spots.count == 5)
        for spot in spots {
            let wanted = try #require(spot["bilinear_m"].number)
            #expect(try isClose(file.height(at: place(of: spot)), to: wanted, within: 0.01))
        }
    }

    @Test(.enabled(if: Shared.isPresent)) func theStelvioWithoutItsHeightsClimbsAsTheSheetSays() throws {
        let gpx = try String(decoding: Shared.bytes("samples/routes/stelvio-climb.gpx"), as: UTF8.self)
        let flat = try Route.read(gpx: Array(gpx.replacing(/<ele>[^<]*<.ele>/, with: "").utf8), fallbackName: "").route
        let ground = try #require(Ground(under: flat, from: sample("terrain/N46E010.hgt.gz").heights()))
        #expect(isClose(flat.standing(on: ground).ascent, to: 1544, within: 10))
        #expect(flat.standing(on: ground).steepestGrade < 0.13)
    }

    @Test(.enabled(if: Shared.isPresent)) func aFetchedTileGivesItsSpotHeightsAndMonacoItsHills() throws {
        let name = "terrarium-12-2132-1493.png"
        let png = try Data(Shared.bytes("samples/terrain/" + name))
        let site = try Site { $0.pngDecoder = LibPNG.pixels }
        site.internet.answer {
            $0.url.path.hasSuffix("/12/2132/1493.png") ? .init(status: 200, body: png) : .init(status: 404)
        }
        try site.upload("monaco.osm.pbf", Shared.bytes("samples/terrain/monaco.osm.pbf"))
        let id = try site.newestPlace.id
        #expect(try site.page(after: site.post("/routes/\(id)/ground")).contains("The server lacked"))

        let ground = try #require(try site.logbook.places.ground(under: id))
        for spot in Self.expected[name]["spots"].list {
            let column = Int(try #require(spot["column"].number))
            let row = Int(try #require(spot["row"].number))
            let centre = MapTile(zoom: 12, x: 2132, y: 1493).place(ofColumn: column, row: row)
            let wanted = try #require(spot["pixel_m"].number)
            #expect(try centre.offset(of: place(of: spot)).length < 20)
            #expect(isClose(ground.height(at: centre), to: wanted, within: 0.1))
        }
        let streets = try #require(try site.logbook.places.city(id)?.streets)
        #expect(try #require(streets.steepestGrade) < 0.15)
        #expect(try #require(streets.heights).range.upperBound > 120)
        #expect(LibPNG.pixels(of: Array(png.dropLast(2000)), side: 256) == nil)
        #expect(LibPNG.pixels(of: Array(png), side: 512) == nil)
    }

    // MARK: Dropped files

    @Test(arguments: [true, false]) func aRouteGetsItsHillsWhicheverComesFirst(isRouteFirst: Bool) throws {
        let site = try Site()
        let files = [("north.gpx", Array(MadeHeights.flatRoute.utf8)), ("N46E010.hgt", MadeHeights.slope)]
        for (name, bytes) in isRouteFirst ? files : files.reversed() {
            try site.upload(name, bytes)
        }
        #expect(try ownPlaces(on: site).map { Int(rounding: $0.ascentMetres) } == [54])

        let again = try site.upload("north.gpx", MadeHeights.flatRoute.utf8)
        #expect(again["summary"].text == "1 already there.")
        #expect(again["warnings"].list.isEmpty)
    }

    @Test func aFlatRouteThatHasBeenRiddenKeepsItsTimes() throws {
        let site = try Site()
        try site.upload("north.gpx", MadeHeights.flatRoute.utf8)
        let flat = try site.newestPlace.id
        try site.startRiding(["course": flat.rawValue])
        site.hub.pass(seconds: 200)
        try site.post("/api/ride/finish")
        try site.upload("N46E010.hgt", MadeHeights.slope)

        #expect(try site.logbook.places.detail(flat, simulated: true).results.bestTimes.count == 1)
        #expect(try site.logbook.places.detail(site.newestPlace.id, simulated: true).results.isEmpty)
    }

    @Test func undoingTheImportOfHeightsBringsTheFlatRouteBack() throws {
        let site = try Site()
        try site.upload("north.gpx", MadeHeights.flatRoute.utf8)
        let flat = try site.newestPlace.id
        try site.upload("N46E010.hgt", MadeHeights.slope)
        #expect(try site.get("/routes/\(flat)").location == "/routes/\(site.newestPlace.id)")
        let heights = try #require(try site.logbook.pastImports.lastNotUndone())
        func ascents() throws -> [Int] { try ownPlaces(on: site).map { Int(rounding: $0.ascentMetres) } }

        try site.logbook.pastImports.setUndone(true, heights)
        try site.upload("north.gpx", MadeHeights.flatRoute.utf8)
        #expect(try ascents() == [0])
        try site.logbook.pastImports.setUndone(false, heights)
        #expect(try ascents() == [54])
        try site.logbook.pastImports.setUndone(true, #require(site.logbook.pastImports.latest(9).last).id)
        #expect(try ascents() == [])
    }

    @Test func aHillyCopyThatWasDeletedStaysAwayAndAFlatRouteUnderWayStays() throws {
        let site = try Site()
        try site.upload("north.gpx", MadeHeights.flatRoute.utf8)
        try site.startRiding(["course": site.newestPlace.id.rawValue])
        try site.upload("N46E010.hgt", MadeHeights.slope)
        try site.post("/api/ride/finish")
        try site.post("/routes/\(site.newestPlace.id)/delete")
        try site.upload("N46E010.hgt", MadeHeights.slope)
        #expect(try ownPlaces(on: site).map(\.ascentMetres) == [0])
    }

    @Test func coarseTilesAloneReplaceNothing() throws {
        let site = try Site()
        site.internet.answer { ServiceReply(status: $0.url.path.contains("/12/") ? 404 : 200) }
        #expect(try site.send(.post(site.addRoute() + "/ground")).text.contains("lacks heights"))
    }

    @Test func aRouteAcrossTwoSquaresStaysFlatAndSaysWhatItNeeds() throws {
        let site = try Site()
        try site.upload("north.gpx", MadeHeights.flatRoute.replacing("46.509", with: "47.2").utf8)
        let report = try site.upload("N46E010.hgt", MadeHeights.slope)
        #expect(report["warnings"].list.map(\.text) == ["N46E010.hgt: Northward also needs N47E010.hgt for its hills."])
        #expect(try site.newestPlace.ascentMetres == 0)
    }

    @Test func aFileThatIsCutOffIsRefusedAndChangesNothing() throws {
        let site = try Site()
        try site.upload("north.gpx", MadeHeights.flatRoute.utf8)
        let report = try site.upload("N46E010.hgt", MadeHeights.slope.dropLast(1000))
        #expect(report["errors"].list.first?.text?.contains("cut off") == true)
        #expect(try site.newestPlace.ascentMetres == 0)
    }

    // MARK: Fetching

    @Test(
        arguments: [
            (403, "refused"), (503, "busy"), (404, "lacks heights"), (200, "damaged"), (nil, "cannot be reached"),
        ]
            as [(Int?, String)])
    func aFetchThatFailsSaysWhyAndLeavesThePlaceAsItWas(status: Int?, words: String) throws {
        let site = try Site { $0.pngDecoder = LibPNG.pixels }
        site.internet.answer { _ in status.map { ServiceReply(status: $0, body: Data("<html>".utf8)) } }
        let path = try site.addRoute()
        #expect(try site.get(path).text.contains("Fetching tells s3.amazonaws.com"))
        #expect(site.internet.requests.isEmpty)

        let answer = site.send(.post(path + "/ground"))
        #expect(answer.status == 400 || answer.status == 422)
        #expect(answer.text.contains(words))
        try site.startRiding(["course": site.newestPlace.id.rawValue])
        #expect(try site.get("/ride/tiles/0/0").hasMeshes)
    }
}
