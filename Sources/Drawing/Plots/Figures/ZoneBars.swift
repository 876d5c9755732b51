import Physiology
import Quantities
import TextFormats

/// The time in each zone, as a list of bars. The longest fills its row.
public enum ZoneBars {
    private struct Bar {
        let label: String
        let style: String
        let seconds: Double
    }

    /// A zone that is missing has no time.
    public static func markup(_ seconds: [Zone: Int]) -> Markup {
        list(
            Zone.allCases.map {
                Bar(label: "Z\($0.rawValue) \($0.name)", style: $0.style, seconds: Double(seconds[$0] ?? 0))
            })
    }

    public static func markup(byHeartRate seconds: [HeartRateZone: Int]) -> Markup {
        let bars = HeartRateZone.allCases.map { zone in
            Bar(label: "H\(zone.rawValue) \(zone.name)", style: "heart", seconds: Double(seconds[zone] ?? 0))
        }
        return list(bars)
    }

    private static func list(_ bars: [Bar]) -> Markup {
        let longest = max(1, bars.map(\.seconds).max() ?? 0)
        let total = max(1, bars.map(\.seconds).reduce(0, +))
        return #"<ul class="zones">\#(bars.map { row(of: $0, longest: longest, total: total) })</ul>"#
    }

    private static func row(of bar: Bar, longest: Double, total: Double) -> Markup {
        """
        <li>\
        <span>\(bar.label)</span>\
        <svg aria-hidden="true">\
        <rect class="fill \(bar.style)" width="\(percent(bar.seconds / longest))" height="100%" rx="4"/>\
        </svg>\
        <b>\(Figure.clock(bar.seconds))</b>\
        <small>\(Figure.whole(bar.seconds / total * 100))%</small>\
        </li>
        """
    }
}
