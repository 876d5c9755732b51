import Foundation
import Quantities

extension City {
    /// Histories know its streets by their order, so it must come out the same in every version.
    public static let builtIn: City? = try? City(TownPlanner().plan(), name: "Cadence Bay")
}

/// Draws a small town as map data, so that it is built just as a real one is.
private final class TownPlanner {
    private static let (blocks, blockMetres) = (9, 105.0)
    private static let across = [
        "Harbour Road", "Anchor Lane", "Market Street", "Chain Street", "High Street", "Spoke Street", "Garden Row",
        "Mill Lane", "Orchard Road", "North Road",
    ]
    private static let along = [
        "West Road", "Saddle Row", "Bell Street", "Crank Street", "Station Avenue", "Hub Street", "Pedal Lane",
        "School Street", "Lantern Way", "East Road",
    ]
    private static let shops = [
        "The Bakery", "Town Library", "Fish Market", "Bike Shop", "Post Office", "Corner Café", "Town Hall",
        "Flower Stall", "Old Cinema",
        "The Pharmacy", "Book Shop", "Ice Cream Parlour", "The Museum", "Grand Hotel",
    ]

    private let data = MapData(around: .nowhere)
    private var random = SeededRandom(seed: 7)
    private var lastID = 1000

    func plan() -> MapData {
        let lines = 0...Self.blocks
        for x in lines {
            for y in lines {
                data.node(x * 20 + y, Coordinate.nowhere.moved(by: place(Double(x), Double(y))), tags: [:])
            }
        }
        for line in lines {
            let kind = line == 4 ? "secondary" : "residential"
            data.way(newID(), nodes: lines.map { $0 * 20 + line }, tags: ["highway": kind, "name": Self.across[line]])
            data.way(newID(), nodes: lines.map { line * 20 + $0 }, tags: ["highway": kind, "name": Self.along[line]])
        }
        for x in 0..<Self.blocks {
            for y in 0..<Self.blocks { fillBlock(Double(x), Double(y), isPark: (x * 4 + y * 7) % 13 == 5) }
        }
        patch(x: -9...18, y: -8 ... -0.16, ["natural": "water"])
        patch(x: -9...18, y: -0.1...17, ["landuse": "meadow"], hole: -0.12...9.12)
        for strip in [(-1.4 ... -0.2, 0.0...9.0), (9.2...10.4, 0...9), (-1.4...10.4, 9.2...10.4)] {
            patch(x: strip.0, y: strip.1, ["natural": "wood"])
        }
        for (index, name) in Self.shops.enumerated() {
            data.node(
                newID(),
                Coordinate.nowhere.moved(
                    by: place(Double(index * 3 % 9) + Double(index / 9) + 0.1, Double(index * 7 % 10) * 0.9 + 0.1)),
                tags: ["name": name, "shop": "yes"])
        }
        return data
    }

    /// A grid, gently bent.
    private func place(_ x: Double, _ y: Double) -> Point {
        Point(x + 0.3 * sin(y / 2.4), y + 0.25 * sin(x / 2.1 + 1)) * Self.blockMetres - Point(470, 470)
    }

    private func newID() -> Int {
        lastID += 1
        return lastID
    }

    /// From the generator's raw numbers, whose order no library update can change.
    private func dice(_ sides: Int) -> Int { Int(random.next() % UInt64(sides)) }

    private func fillBlock(_ x: Double, _ y: Double, isPark: Bool) {
        guard !isPark else {
            patch(x: x + 0.07...x + 0.93, y: y + 0.07...y + 0.93, ["natural": "wood"])
            return patch(x: x + 0.38...x + 0.62, y: y + 0.4...y + 0.6, ["natural": "water"])
        }
        let levels = max(2, 7 - Int(hypot(x - 4, y - 3.5)))
        for (column, row) in (0..<16).map({ (Double($0 % 4), Double($0 / 4)) })
        where [0, 3].contains(column) || [0, 3].contains(row) {
            let (left, bottom, gap) = (x + 0.1 + column * 0.2, y + 0.1 + row * 0.2, levels > 3 ? 0 : 0.025)
            if dice(11) == 0 {
                patch(x: left...left + 0.2, y: bottom...bottom + 0.2, ["natural": "wood"])
            } else {
                patch(
                    x: left + gap...left + 0.2 - gap, y: bottom + gap...bottom + 0.2 - gap,
                    ["building": "yes", "building:levels": String(levels + dice(3) - 1)])
            }
        }
    }

    private func patch(
        x: ClosedRange<Double>, y: ClosedRange<Double>, _ tags: [String: String], hole: ClosedRange<Double>? = nil
    ) {
        let outlines = [(x, y)] + (hole.map { [($0, max(y.lowerBound, $0.lowerBound)...$0.upperBound)] } ?? [])
        let ways = outlines.map { x, y in
            let corners = [
                (x.lowerBound, y.lowerBound), (x.upperBound, y.lowerBound), (x.upperBound, y.upperBound),
                (x.lowerBound, y.upperBound),
            ]
            // A long side gets a node for each block, so that it bends with the streets.
            let nodes = zip(corners, corners.dropFirst() + corners.prefix(1)).flatMap { start, end in
                let steps = Int(max(abs(end.0 - start.0), abs(end.1 - start.1)).rounded(.up))
                return (0..<steps).map { step in
                    let (id, part) = (newID(), Double(step) / Double(steps))
                    data.node(
                        id,
                        Coordinate.nowhere.moved(
                            by: place(start.0 + (end.0 - start.0) * part, start.1 + (end.1 - start.1) * part)),
                        tags: [:])
                    return id
                }
            }
            let id = newID()
            data.way(id, nodes: nodes + nodes.prefix(1), tags: [:])
            return id
        }
        data.multipolygon(ways: ways, tags: tags)
    }
}
