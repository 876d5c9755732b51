import Activities
import Quantities

/// A ride's power in zone colours, for a thumbnail.
public enum OutlineChart {
    /// Nil for a ride without power.
    public static func make(_ outline: PowerOutline, ftp: Watts) -> Chart? {
        let stretches = outline.watts.map { PowerBlock.Outline(seconds: 1, from: Watts(Int($0)), to: nil) }
        let blocks = PowerBlock.row(stretches)
        guard let end = blocks.last?.end else { return nil }
        var chart = Chart("The ride's power", x: .time(0...end), y: .power(reaching: blocks.peak, ftp: ftp))
        chart.draw(blocks, ftp: ftp)
        return chart
    }
}
