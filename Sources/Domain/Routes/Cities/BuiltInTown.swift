import Foundation
import Quantities

extension City {
    /// Histories know its streets by their order, so it must come out the same in every version.
    public static let builtIn: City? = try? City(TownPlanner().plan(), name: "Cadence Bay")
}

/// Draws a small town as map data, so that it is built just as a real one is.
///
/// It measures in blocks, east and north of the town's south-west corner.
private final class TownPlanner {
    private struct Plot {
        let x: ClosedRange<Double>
        let y: ClosedRange<Double>

        var corners: [Point] {
            [
                Point(x.lowerBound, y.lowerBound),
                Point(x.upperBound, y.lowerBound),
                Point(x.upperBound, y.upperBound),
                Point(x.lowerBound, y.upperBound),
            ]
        }
    }

    private static let blocksPerSide = 9
    private static let blockMetres = 105.0
    private static let lotsPerSide = 4
    private static let lotSize = 0.2
    /// The middle street each way is a wide one.
    private static let mainLine = 4

    private static let wood = ["natural": "wood"]
    private static let water = ["natural": "water"]
    private static let meadow = ["landuse": "meadow"]

    private static let eastWestStreets = [
        "Harbour Road", "Anchor Lane", "Market Street", "Chain Street", "High Street", "Spoke Street", "Garden Row",
        "Mill Lane", "Orchard Road", "North Road",
    ]
    private static let northSouthStreets = [
        "West Road", "Saddle Row", "Bell Street", "Crank Street", "Station Avenue", "Hub Street", "Pedal Lane",
        "School Street", "Lantern Way", "East Road",
    ]
    private static let shops = [
        "The Bakery", "Town Library", "Fish Market", "Bike Shop", "Post Office", "Corner Café", "Town Hall",
        "Flower Stall", "Old Cinema", "The Pharmacy", "Book Shop", "Ice Cream Parlour", "The Museum", "Grand Hotel",
    ]

    private let data = MapData(around: .nowhere)
    private var random = SeededRandom(seed: 7)
    private var lastID = 0

    func plan() -> MapData {
        addStreets()
        addBlocks()
        addCountryside()
        addShops()
        return data
    }

    private func addStreets() {
        let lines = 0...Self.blocksPerSide
        let crossings = lines.map { x in
            lines.map { y in addNode(at: Point(Double(x), Double(y))) }
        }
        for line in lines {
            let highway = line == Self.mainLine ? "secondary" : "residential"
            addWay(crossings.map { $0[line] }, tags: ["highway": highway, "name": Self.eastWestStreets[line]])
            addWay(crossings[line], tags: ["highway": highway, "name": Self.northSouthStreets[line]])
        }
    }

    private func addBlocks() {
        for x in 0..<Self.blocksPerSide {
            for y in 0..<Self.blocksPerSide {
                let block = Point(Double(x), Double(y))
                let scatter: Int = x * 4 + y * 7
                if scatter % 13 == 5 {
                    addPark(on: block)
                } else {
                    addHouses(on: block)
                }
            }
        }
    }

    private func addPark(on block: Point) {
        let trees = Plot(x: (block.x + 0.07)...(block.x + 0.93), y: (block.y + 0.07)...(block.y + 0.93))
        let pond = Plot(x: (block.x + 0.38)...(block.x + 0.62), y: (block.y + 0.4)...(block.y + 0.6))
        addArea(trees, tags: Self.wood)
        addArea(pond, tags: Self.water)
    }

    /// They stand round a yard, and are taller toward the town's centre.
    private func addHouses(on block: Point) {
        let blocksFromCentre = Int(hypot(block.x - 4, block.y - 3.5))
        let levels = max(2, 7 - blocksFromCentre)
        let outermost = [0, Self.lotsPerSide - 1]
        let firstLot = block + Point(0.1, 0.1)
        for row in 0..<Self.lotsPerSide {
            for column in 0..<Self.lotsPerSide where outermost.contains(column) || outermost.contains(row) {
                let corner = firstLot + Point(Double(column), Double(row)) * Self.lotSize
                fillLot(at: corner, usualLevels: levels)
            }
        }
    }

    private func fillLot(at corner: Point, usualLevels: Int) {
        let isGarden = roll(sides: 11) == 0
        if isGarden {
            addArea(Self.lot(at: corner, inset: 0), tags: Self.wood)
            return
        }
        // Low houses stand apart.
        let inset = usualLevels > 3 ? 0 : 0.025
        let levels = usualLevels + roll(sides: 3) - 1
        addArea(Self.lot(at: corner, inset: inset), tags: ["building": "yes", "building:levels": String(levels)])
    }

    private static func lot(at corner: Point, inset: Double) -> Plot {
        let low = corner + Point(inset, inset)
        let high = corner + Point(lotSize, lotSize) - Point(inset, inset)
        return Plot(x: low.x...high.x, y: low.y...high.y)
    }

    private func addCountryside() {
        let bay = Plot(x: -9...18, y: (-8)...(-0.16))
        let land = Plot(x: -9...18, y: -0.1...17)
        let town = Plot(x: -0.12...9.12, y: -0.1...9.12)
        let westWood = Plot(x: (-1.4)...(-0.2), y: 0...9)
        let eastWood = Plot(x: 9.2...10.4, y: 0...9)
        let northWood = Plot(x: -1.4...10.4, y: 9.2...10.4)
        addArea(bay, tags: Self.water)
        addArea(land, holes: [town], tags: Self.meadow)
        addArea(westWood, tags: Self.wood)
        addArea(eastWood, tags: Self.wood)
        addArea(northWood, tags: Self.wood)
    }

    /// Strides of three and seven blocks scatter them over the town.
    private func addShops() {
        for (index, name) in Self.shops.enumerated() {
            let column: Int = index * 3 % 9 + index / 9
            let row: Int = index * 7 % 10
            let position = Point(Double(column), Double(row) * 0.9) + Point(0.1, 0.1)
            addNode(at: position, tags: ["name": name, "shop": "yes"])
        }
    }

    private func addArea(_ plot: Plot, holes: [Plot] = [], tags: OSMTags) {
        let outlines = ([plot] + holes).map(addOutline)
        data.multipolygon(ways: outlines, tags: tags)
    }

    /// A long side gets a node for each block, so that it bends with the streets.
    private func addOutline(of plot: Plot) -> Int {
        var nodes: [Int] = []
        for side in plot.corners.sides {
            let blocks = max(abs(side.span.x), abs(side.span.y))
            let steps = Int(blocks.rounded(.up))
            for step in 0..<steps {
                let position = side.start.mixed(with: side.end, Double(step) / Double(steps))
                nodes.append(addNode(at: position))
            }
        }
        return addWay(nodes + nodes.prefix(1), tags: [:])
    }

    @discardableResult private func addNode(at position: Point, tags: OSMTags = [:]) -> Int {
        lastID += 1
        data.node(lastID, Coordinate.nowhere.moved(by: Self.metres(at: position)), tags: tags)
        return lastID
    }

    @discardableResult private func addWay(_ nodes: [Int], tags: OSMTags) -> Int {
        lastID += 1
        data.way(lastID, nodes: nodes, tags: tags)
        return lastID
    }

    /// From the town's middle. The grid is gently bent.
    private static func metres(at position: Point) -> Point {
        let eastward: Double = 0.3 * sin(position.y / 2.4)
        let northward: Double = 0.25 * sin(position.x / 2.1 + 1)
        let bent = position + Point(eastward, northward)
        return bent * blockMetres - Point(470, 470)
    }

    /// From the generator's raw numbers, whose order no library update can change.
    private func roll(sides: Int) -> Int {
        Int(random.next() % UInt64(sides))
    }
}
