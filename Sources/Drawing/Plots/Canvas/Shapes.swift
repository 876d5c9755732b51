/// A point of a line. One without a value leaves a gap.
struct LinePoint {
    let x: Double
    let y: Double?
}

/// A corner of a polygon.
struct Corner {
    let x: Double
    let y: Double
}

/// A bar that stands on zero.
struct Bar {
    let span: ClosedRange<Double>
    let height: Double
}
