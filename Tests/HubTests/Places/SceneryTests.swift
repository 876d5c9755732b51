import Archives
import Exchange
import Meshes
import Quantities
import Routes
import TestSupport
import Testing

@testable import Cityscape

@Suite struct SceneryTests {
    /// Of every street whose way lies in the tiles.
    private func faults(of scenery: CityScenery, xs: ClosedRange<Int>, ys: ClosedRange<Int>) -> [String] {
        let solids = Solids(scenery, xs: xs, ys: ys)
        let first = Tile(x: xs.lowerBound, y: ys.lowerBound, sideMetres: 300)
        let last = Tile(x: xs.upperBound, y: ys.upperBound, sideMetres: 300)
        let corners = [first.low, last.high]
        let box = BoundingBox(around: corners).widened(by: -10)
        var faults = floatingWalls(among: solids, within: box, of: scenery)
        var stepCount = 0
        for line in scenery.layout.centrelines {
            let wheels = line.stations.map { scenery.layout.surface(left: 0, of: $0) + Vector(0.01, 0.04, 0.01) }
            for (start, end) in zip(wheels, wheels.dropFirst()) where box.holds(start.onMap) {
                faults += solids.faults(from: start, to: end)
                stepCount += 1
            }
        }
        return stepCount > 100 ? faults : ["There is hardly a street."]
    }

    /// The foot of a house is under the land. One that a tunnel cuts has corners half way up, and is passed over.
    private func floatingWalls(among solids: Solids, within box: BoundingBox, of scenery: CityScenery) -> [String] {
        let corners = solids.all.filter { $0.colour == Palette.plinth }.flatMap(\.corners)
        let feet = Dictionary(corners.map { ($0.onMap, $0.y) }, uniquingKeysWith: min)
        let floating = feet.filter { point, height in
            guard box.holds(point), scenery.layout.bores(near: BoundingBox(point), within: 30).isEmpty else {
                return false
            }
            return !solids.hits(from: point.at(height: height - 0.01), to: point.at(height: height - 60)).isEmpty
        }
        return floating.map { "A wall floats at \($0.key)" }
    }

    /// The Rock and the harbour: cliffs, quays, bridges and a knot of tunnels.
    @Test(.enabled(if: Shared.isPresent)) func nothingFloatsOrSinksInMonaco() throws {
        func sample(_ name: String) -> InputFile {
            InputFile(path: Shared.path("samples/terrain/" + name), archiver: LibArchive())
        }
        let document = try Document(sample("monaco.osm.pbf")).standing(on: [sample("N43E007.hgt.zip").heights()])
        guard case .city(let city, _) = document else { throw Problem("It was not read as a city.") }
        #expect(faults(of: CityScenery(city), xs: -1...0, ys: 0...1) == [])
    }

    @Test func nothingFloatsOrSinksInTheTown() throws {
        #expect(try faults(of: CityScenery(#require(City.builtIn)), xs: 0...0, ys: 0...0) == [])
    }

    @Test func theHairpinsOfAPassAreClearAndSigned() throws {
        let route = try #require(Route.builtIn.last)
        let landscape = Landscape(route, on: nil, units: .imperial)
        let x = Int((route.point(at: route.metres).x / 500).rounded(.down))
        let y = Int((route.point(at: route.metres).y / 500).rounded(.down))
        let solids = Solids(landscape, xs: x...x, ys: y...y)
        let box = Tile(x: x, y: y, sideMetres: 500).box.widened(by: -15)
        let road = Roadbed(route)
        let wheels = stride(from: 0, to: route.metres, by: 3).map { road.stand(at: $0).place(up: 0.03, left: -0.5) }
        let steps = zip(wheels, wheels.dropFirst()).filter { box.holds($0.0.onMap) }
        #expect(steps.count > 20)
        #expect(steps.flatMap(solids.faults) == [])

        let signs = ((x - 1)...(x + 1)).flatMap { x in
            ((y - 1)...(y + 1)).map { landscape.tile(x: x, y: $0).extras.text }
        }
        for words in ["FINISH", "Hairpin 1", "Top 0.5 mi"] {
            #expect(signs.joined().contains(words))
        }
    }

    @Test(arguments: [(7, Daylight.morning), (12, .day), (19, .evening), (23, .dusk), (2, .dusk)])
    func theLightFollowsTheRidersClock(hour: Int, light: Daylight) {
        #expect(Daylight(at: LocalTime(unixTime: 86_400 * 20_000 + (hour + 5) * 3600, utcOffset: -5 * 3600)) == light)
    }
}
