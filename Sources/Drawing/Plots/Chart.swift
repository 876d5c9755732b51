import Quantities
import TextFormats

/// An SVG chart that fills whatever box it is given. The data stretches; the labels keep their size.
public struct Chart: Sendable {
    public typealias Point = (x: Double, y: Double?)

    /// The data is drawn in whole numbers on a square of this size.
    static let size = 4000.0
    static let mostPoints = 600

    public let x: Axis
    public let y: Axis
    /// Labelled on the right.
    public var secondY: Axis?
    /// What the pointer shows near each x.
    public var readout: [(x: Double, text: String)] = []
    /// It holds controls, so it is more than a picture to a screen reader.
    var isInteractive = false
    private let title: String
    private var layers: [Markup] = []
    private var overlays: [Markup] = []

    public init(_ title: String, x: Axis, y: Axis) {
        self.title = title
        self.x = x
        self.y = y
    }

    /// A missing value leaves a gap.
    public mutating func line(_ points: [Point], style: String, on axis: Axis? = nil) {
        let runs = points.split { $0.y == nil }.map { path(through: $0.map { ($0.x, $0.y ?? 0) }, on: axis ?? y) }
        layers.append("<path class=\"line \(style)\" d=\"\(runs.joined(separator: "h0"))\"/>")
    }

    public mutating func fill(_ polygons: [[(Double, Double)]], style: String) {
        guard !polygons.isEmpty else { return }
        layers.append(
            "<path class=\"fill \(style)\" d=\"\(polygons.map { path(through: $0, on: y) + "z" }.joined())\"/>")
    }

    public mutating func bars(_ bars: [(span: ClosedRange<Double>, height: Double)], style: String) {
        fill(
            bars.filter { $0.height != 0 }.map { span, height in
                [(span.lowerBound, 0), (span.lowerBound, height), (span.upperBound, height), (span.upperBound, 0)]
            }, style: style)
    }

    public mutating func rule(atX value: Double, style: String) {
        let at = Self.percent(x.share(of: value))
        overlays.append("<line class=\"\(style)\" x1=\"\(at)\" x2=\"\(at)\" y1=\"0\" y2=\"100%\"/>")
    }

    public mutating func rule(atY value: Double, label: String) {
        let at = Self.percent(1 - y.share(of: value))
        overlays.append(
            """
            <line class="rule" x1="0" x2="100%" y1="\(at)" y2="\(at)"/><text x="4" y="\(at)" dy="-4">\(label)</text>
            """)
    }

    public mutating func dot(x value: Double, y height: Double, style: String) {
        let (left, top) = (Self.percent(x.share(of: value)), Self.percent(1 - y.share(of: height)))
        overlays.append("<circle class=\"dot \(style)\" cx=\"\(left)\" cy=\"\(top)\" r=\"4\"/>")
    }

    mutating func overlay(_ markup: Markup) { overlays.append(markup) }

    /// The data alone, for a row of a list.
    public var thumbnail: Markup {
        "<svg class=\"shape\" role=\"img\" aria-label=\"\(title)\" \(stretched)>\(layers)</svg>"
    }

    public var markup: Markup {
        let grid = y.ticks.map { tick -> Markup in
            let at = Self.percent(1 - y.share(of: tick.value))
            return """
                <line class="grid" x1="0" x2="100%" y1="\(at)" y2="\(at)"/>\
                <text class="left" x="-6" y="\(at)" dy="4">\(tick.label)</text>
                """
        }
        let right = (secondY?.ticks ?? []).map { tick -> Markup in
            "<text x=\"100%\" dx=\"6\" y=\"\(Self.percent(1 - (secondY?.share(of: tick.value) ?? 0)))\" dy=\"4\">\(tick.label)</text>"
        }
        let below = x.ticks.enumerated().map { index, tick -> Markup in
            "<text class=\"below\(if: x.ticks.count > 4 && index % 2 == 1, " minor")\" x=\"\(Self.percent(x.share(of: tick.value)))\" y=\"100%\" dy=\"16\">\(tick.label)</text>"
        }
        let points = readout.map { [x.share(of: $0.x).rounded(places: 4).json, $0.text.json].json }
        return """
            <figure class="chart\(if: secondY != nil, " two-axes")\(if: !x.unit.isEmpty, " with-unit")" data-readout="\(points.json.text)">\
            <svg role="\(isInteractive ? "group" : "img")" aria-label="\(title)">\(grid)\(right)\(below)\
            <text class="left" x="-6" y="-9">\(y.unit)</text><text x="100%" dx="6" y="-9">\(secondY?.unit ?? "")</text>\
            <text class="left" x="100%" y="100%" dy="30">\(x.unit)</text>\
            <svg \(stretched)>\(layers)</svg>\(overlays)</svg></figure>
            """
    }

    /// Splits a long series into as many stretches as a screen can show.
    static func buckets(_ rows: Range<Int>, atMost count: Int = mostPoints) -> [Range<Int>] {
        let width = max(1, (rows.count + count - 1) / max(1, count))
        return stride(from: rows.lowerBound, to: rows.upperBound, by: width).map {
            $0..<min($0 + width, rows.upperBound)
        }
    }

    private var stretched: Markup { "viewBox=\"0 0 \(Int(Self.size)) \(Int(Self.size))\" preserveAspectRatio=\"none\"" }

    private func path(through points: [(Double, Double)], on axis: Axis) -> String {
        var text = "M"
        for (value, height) in points {
            text +=
                "\(Int(rounding: x.share(of: value) * Self.size)) \(Int(rounding: (1 - axis.share(of: height)) * Self.size)) "
        }
        return text
    }

    static func percent(_ share: Double) -> String { Figure.decimal(share * 100, places: 2) + "%" }
}
