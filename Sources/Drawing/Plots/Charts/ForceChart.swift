/// The shape of a stroke: force through the drive, at even steps of time.
public enum ForceChart {
    /// The axes grow in steps, so that like strokes look alike.
    private static let poundsStep = 50.0
    private static let pointsStep = 10.0

    /// Nil until there is a stroke.
    public static func make(_ pounds: [Int], before earlier: [Int]) -> Chart? {
        guard pounds.count > 1, let peak = (pounds + earlier).max(), peak > 0 else { return nil }

        let length = Double(max(pounds.count, earlier.count) - 1)
        let x = Axis.numbers(0...(length / pointsStep).rounded(.up) * pointsStep, unit: "")
        let y = Axis.numbers(0...(Double(peak) / poundsStep).rounded(.up) * poundsStep, unit: "lb")
        var chart = Chart("The force of the last stroke", x: x, y: y)

        let outline = pounds.enumerated().map { Corner(x: Double($0.offset), y: Double($0.element)) }
        chart.fill([[Corner(x: 0, y: 0)] + outline + [Corner(x: Double(pounds.count - 1), y: 0)]], style: "stroke")
        chart.line(points(of: earlier), style: "earlier")
        chart.line(points(of: pounds), style: "warm thick")
        return chart
    }

    private static func points(of pounds: [Int]) -> [LinePoint] {
        pounds.enumerated().map { LinePoint(x: Double($0.offset), y: Double($0.element)) }
    }
}
