import Foundation
import Routes

/// What a place is asked about. Each has a number of its own, so that the answers do not go together.
enum Trait: Double {
    case general = 0
    case treeSize = 1
    case treeColour = 2
    case treeTwist = 3
    case townTreeKind = 4
    case roofHeight = 5
    case wallInset = 6
    case roofColour = 7
    case hasTree = 8
    case countryTreeKind = 9
    case front = 10
    case roofShape = 11
    case hasCar = 12
    case groundFloor = 13
}

/// Variety that follows from the place alone, so that a tile is the same whenever it is made.
extension Point {
    /// From 0 to 1.
    func chance(_ trait: Trait = .general) -> Double {
        let fromPlace: Double = x * 12.9898 + y * 78.233
        let fromTrait: Double = trait.rawValue * 37.7
        let scrambled: Double = sin(fromPlace + fromTrait) * 43_758.5453
        return scrambled - scrambled.rounded(.down)
    }

    func pick<Item>(from items: [Item], _ trait: Trait = .general) -> Item {
        let index = Int(chance(trait) * Double(items.count))
        return items[min(index, items.count - 1)]
    }

    /// Smooth value noise, from 0 to 1, whose bumps are about that far apart. A shift gives another pattern.
    func noise(metres: Double, shift: Point = .zero) -> Double {
        let scaled = self * (1 / metres) + shift
        let corner = Point(scaled.x.rounded(.down), scaled.y.rounded(.down))
        let within = scaled - corner
        func chance(east: Double, north: Double) -> Double {
            (corner + Point(east, north)).chance()
        }
        let south = smoothStep(from: chance(east: 0, north: 0), to: chance(east: 1, north: 0), within.x)
        let north = smoothStep(from: chance(east: 0, north: 1), to: chance(east: 1, north: 1), within.x)
        return smoothStep(from: south, to: north, within.y)
    }
}

private func smoothStep(from start: Double, to end: Double, _ share: Double) -> Double {
    let easeIn: Double = (end - start) * share * share
    let easeOut: Double = 3 - 2 * share
    return start + easeIn * easeOut
}
