import Quantities
import TextFormats

extension Chart {
    /// With more labels than this below a chart, every other one is hidden where the chart is narrow.
    private static let mostLabelsWhenNarrow = 4

    /// The data alone, for a row of a list.
    public var thumbnail: Markup {
        #"<svg class="shape" role="img" aria-label="\#(title)" \#(stretching)>\#(layers)</svg>"#
    }

    /// The whole chart, with its axes, marks and readout.
    public var markup: Markup {
        let role = isInteractive ? "group" : "img"
        return """
            <figure class="\(figureClasses)" data-readout="\(readoutJSON.text)">\
            <svg role="\(role)" aria-label="\(title)">\
            \(y.ticks.map(gridLine))\
            \(rightLabels)\
            \(bottomLabels)\
            \(unitLabels)\
            <svg \(stretching)>\(layers)</svg>\
            \(overlays)\
            </svg>\
            </figure>
            """
    }

    private var stretching: Markup {
        let size = Int(Self.size)
        return #"viewBox="0 0 \#(size) \#(size)" preserveAspectRatio="none""#
    }

    private var figureClasses: String {
        var classes = "chart"
        if secondY != nil {
            classes += " two-axes"
        }
        if !x.unit.isEmpty {
            classes += " with-unit"
        }
        return classes
    }

    /// Pairs of a share of the width and a text.
    private var readoutJSON: JSON {
        let pairs = readout.map { entry -> JSON in
            let share = x.share(of: entry.x).rounded(places: 4)
            return .array([share.json, entry.text.json])
        }
        return .array(pairs)
    }

    private func gridLine(at tick: Axis.Tick) -> Markup {
        let top = top(of: tick.value)
        return """
            <line class="grid" x1="0" x2="100%" y1="\(top)" y2="\(top)"/>\
            <text class="left" x="-6" y="\(top)" dy="4">\(tick.label)</text>
            """
    }

    private var rightLabels: [Markup] {
        guard let secondY else { return [] }
        return secondY.ticks.map { tick in
            #"<text x="100%" dx="6" y="\#(top(of: tick.value, on: secondY))" dy="4">\#(tick.label)</text>"#
        }
    }

    private var bottomLabels: [Markup] {
        let isCrowded = x.ticks.count > Self.mostLabelsWhenNarrow
        return x.ticks.enumerated().map { index, tick in
            let isMinor = isCrowded && !index.isMultiple(of: 2)
            let classes = isMinor ? "below minor" : "below"
            return #"<text class="\#(classes)" x="\#(left(of: tick.value))" y="100%" dy="16">\#(tick.label)</text>"#
        }
    }

    private var unitLabels: Markup {
        """
        <text class="left" x="-6" y="-9">\(y.unit)</text>\
        <text x="100%" dx="6" y="-9">\(secondY?.unit ?? "")</text>\
        <text class="left" x="100%" y="100%" dy="30">\(x.unit)</text>
        """
    }
}
