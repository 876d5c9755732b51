import Quantities
import Testing

struct FigureTests {
    private static let decimals: [(Double?, String)] = [
        (75.4, "75.40"), (0.996, "1.00"), (-1.5, "-1.50"), (-0.001, "0.00"), (nil, "–"),
    ]
    private static let exacts: [(Double, String)] = [(100, "100"), (75.5, "75.5"), (75.454, "75.45"), (0, "0")]
    private static let clocks: [(Double?, String)] = [
        (185, "3:05"), (3599.6, "1:00:00"), (3785, "1:03:05"), (-4, "0:00"), (nil, "–"),
    ]
    private static let spans: [(Double, String)] = [
        (0, "0 min"), (20, "20 s"), (2700, "45 min"), (3590, "1 h"), (3900, "1 h 05"),
    ]
    private static let wholes: [(Double?, String)] = [(2.5, "3"), (-2.5, "-3"), (nil, "–")]

    @Test(arguments: wholes)
    func aWholeNumberIsRounded(value: Double?, text: String) {
        #expect(Figure.whole(value) == text)
    }

    @Test(arguments: decimals)
    func aDecimalHasAllItsPlaces(value: Double?, text: String) {
        #expect(Figure.decimal(value, places: 2) == text)
    }

    @Test(arguments: exacts)
    func anExactNumberHasNoNeedlessZeros(value: Double, text: String) {
        #expect(Figure.exact(value, places: 2) == text)
    }

    @Test(arguments: clocks)
    func aClockShowsHoursOnlyFromAnHourUp(seconds: Double?, text: String) {
        #expect(Figure.clock(seconds) == text)
    }

    @Test(arguments: spans)
    func aSpanIsInTheUnitThatSuitsIt(seconds: Double, text: String) {
        #expect(Figure.span(seconds) == text)
    }

    @Test func onlyOneIsSingular() {
        #expect(Figure.count(0, "ride") == "0 rides")
        #expect(Figure.count(1, "ride") == "1 ride")
        #expect(Figure.count(2, "delivery", plural: "deliveries") == "2 deliveries")
    }
}
