import Quantities
import TextFormats

/// An SVG chart that fills whatever box it is given. The data stretches; the labels keep their size.
///
/// This is the canvas. Each kind of chart, such as `WorkoutChart`, has a type of its own that draws on one.
/// Places are given in the axes' own values. A `style` is a list of CSS classes.
public struct Chart: Sendable {
    /// What the pointer shows near one x.
    public struct Readout: Sendable {
        public let x: Double
        public let text: String

        /// The parts are shown in a row, with dots between them.
        init(x: Double, _ parts: [String]) {
            self.x = x
            text = parts.joined(separator: " · ")
        }
    }

    /// The data is drawn in whole numbers on a square of this size.
    static let size = 4000.0
    /// The text of each coordinate inside the square. One page may draw tens of thousands.
    private static let coordinates = (0...Int(size)).map { "\($0) " }

    public let x: Axis
    public let y: Axis
    public var readout: [Readout] = []
    /// Labelled on the right.
    var secondY: Axis?
    /// It holds controls, so it is more than a picture to a screen reader.
    var isInteractive = false
    /// For screen readers.
    let title: String
    /// The data, which stretches with the box.
    private(set) var layers: [Markup] = []
    /// Marks over the data, which keep their shape.
    private(set) var overlays: [Markup] = []

    init(_ title: String, x: Axis, y: Axis) {
        self.title = title
        self.x = x
        self.y = y
    }

    /// Marks one place. A thumbnail does not show it.
    public mutating func dot(x: Double, y: Double, style: String) {
        overlay(#"<circle class="dot \#(style)" cx="\#(left(of: x))" cy="\#(top(of: y))" r="4"/>"#)
    }

    mutating func line(_ points: [LinePoint], style: String, on axis: Axis? = nil) {
        var outline = ""
        for run in points.split(whereSeparator: { $0.y == nil }) {
            // A stroke of no length lets a lone point between two gaps be seen.
            outline += outline.isEmpty ? "" : "h0"
            trace(run.map { Corner(x: $0.x, y: $0.y ?? 0) }, on: axis ?? y, into: &outline)
        }
        layers.append(#"<path class="line \#(style)" d="\#(outline)"/>"#)
    }

    mutating func fill(_ polygons: [[Corner]], style: String) {
        guard !polygons.isEmpty else { return }
        var outline = ""
        for corners in polygons {
            trace(corners, on: y, into: &outline)
            outline += "z"
        }
        layers.append(#"<path class="fill \#(style)" d="\#(outline)"/>"#)
    }

    mutating func bars(_ bars: [Bar], style: String) {
        let polygons = bars.filter { $0.height != 0 }.map { bar in
            [
                Corner(x: bar.span.lowerBound, y: 0),
                Corner(x: bar.span.lowerBound, y: bar.height),
                Corner(x: bar.span.upperBound, y: bar.height),
                Corner(x: bar.span.upperBound, y: 0),
            ]
        }
        fill(polygons, style: style)
    }

    mutating func rule(atX value: Double, style: String) {
        let left = left(of: value)
        overlay(#"<line class="\#(style)" x1="\#(left)" x2="\#(left)" y1="0" y2="100%"/>"#)
    }

    mutating func rule(atY value: Double, label: String) {
        let top = top(of: value)
        overlay(
            """
            <line class="rule" x1="0" x2="100%" y1="\(top)" y2="\(top)"/>\
            <text x="4" y="\(top)" dy="-4">\(label)</text>
            """
        )
    }

    mutating func overlay(_ markup: Markup) {
        overlays.append(markup)
    }

    /// How far a value lies from the left edge, as an SVG length.
    func left(of value: Double) -> String {
        percent(x.share(of: value))
    }

    /// How far a value lies from the top edge, as an SVG length.
    func top(of value: Double, on axis: Axis? = nil) -> String {
        percent(1 - (axis ?? y).share(of: value))
    }

    private func trace(_ corners: [Corner], on axis: Axis, into outline: inout String) {
        outline += "M"
        for corner in corners {
            outline += Self.coordinate(at: x.share(of: corner.x))
            outline += Self.coordinate(at: 1 - axis.share(of: corner.y))
        }
    }

    private static func coordinate(at share: Double) -> String {
        let number = Int(rounding: share * size)
        return coordinates.indices.contains(number) ? coordinates[number] : "\(number) "
    }
}

/// A share of the box, as an SVG length.
func percent(_ share: Double) -> String {
    Figure.decimal(share * 100, places: 2) + "%"
}
