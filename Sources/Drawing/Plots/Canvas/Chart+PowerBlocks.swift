import Physiology
import Quantities

extension Chart {
    /// Fills each block in its zone's colour. A ramp is cut where it crosses into another zone.
    mutating func draw(_ blocks: [PowerBlock], ftp: Watts) {
        let threshold = Double(ftp.value)
        var polygons: [Zone: [[Corner]]] = [:]
        var freeRides: [Bar] = []
        for block in blocks {
            guard let target = block.target else {
                let height = threshold * PowerBlock.freeRideShareOfFTP
                freeRides.append(Bar(span: block.start...block.end, height: height))
                continue
            }
            for crossing in Zone.crossed(from: target.from / threshold, to: target.to / threshold) {
                polygons[crossing.zone, default: []].append(polygon(of: block, part: crossing.part))
            }
        }
        for zone in Zone.allCases {
            fill(polygons[zone] ?? [], style: zone.style)
        }
        bars(freeRides, style: "free")
    }

    /// `part` runs from 0 to 1 over the block's length.
    private func polygon(of block: PowerBlock, part: ClosedRange<Double>) -> [Corner] {
        let length = drawnSeconds(of: block)
        let left = block.start + part.lowerBound * length
        let right = block.start + part.upperBound * length
        return [
            Corner(x: left, y: 0),
            Corner(x: left, y: block.watts(at: left) ?? 0),
            Corner(x: right, y: block.watts(at: right) ?? 0),
            Corner(x: right, y: 0),
        ]
    }

    /// A hairline parts a block from the next, if the block is wide enough to spare it.
    private func drawnSeconds(of block: PowerBlock) -> Double {
        let hairline = (x.range.upperBound - x.range.lowerBound) / 900
        return block.seconds > 5 * hairline ? block.seconds - hairline : block.seconds
    }
}

extension Zone {
    /// The CSS class of its colour.
    public var style: String { "zone-\(rawValue)" }
}
