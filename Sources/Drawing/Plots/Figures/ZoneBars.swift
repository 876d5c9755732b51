import Physiology
import Quantities
import TextFormats

/// The time in each zone, as a list of bars. The longest fills its row.
public enum ZoneBars {
    /// The longest time fills its bar. A zone that is missing has no time.
    public static func markup(_ seconds: [Zone: Int]) -> Markup {
        let longest = Double(max(1, seconds.values.max() ?? 0))
        let total = Double(max(1, seconds.values.reduce(0, +)))
        let rows = Zone.allCases.map { zone in
            row(of: zone, seconds: Double(seconds[zone] ?? 0), longest: longest, total: total)
        }
        return #"<ul class="zones">\#(rows)</ul>"#
    }

    private static func row(of zone: Zone, seconds: Double, longest: Double, total: Double) -> Markup {
        """
        <li>\
        <span>Z\(zone.rawValue) \(zone.name)</span>\
        <svg aria-hidden="true">\
        <rect class="fill \(zone.style)" width="\(percent(seconds / longest))" height="100%" rx="4"/>\
        </svg>\
        <b>\(Figure.clock(seconds))</b>\
        <small>\(Figure.whole(seconds / total * 100))%</small>\
        </li>
        """
    }
}
