import Routes

/// The lines as the `d` of an SVG path, to the metre and with north up.
public func svgPath(_ lines: [[Point]], isClosed: Bool = false) -> String {
    var path = ""
    for line in lines {
        path += "M"
        path += line.map(svgCoordinates).joined(separator: " ")
        if isClosed {
            path += "z"
        }
    }
    return path
}

private func svgCoordinates(of point: Point) -> String {
    let right = Int(point.x.rounded())
    let down = Int(-point.y.rounded())
    return "\(right) \(down)"
}
