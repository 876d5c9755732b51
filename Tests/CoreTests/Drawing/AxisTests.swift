import Plots
import Quantities
import Testing

struct AxisTests {
    @Test(
        arguments: [
            (0...400, ["0", "100", "200", "300", "400"]),
            (0...250, ["0", "100", "200"]),
            (-12...30, ["0", "20"]),
            (0...2, ["0.0", "0.5", "1.0", "1.5", "2.0"]),
            // Steps of 5 would give one tick alone.
            (70.5...79.5, ["72", "74", "76", "78"]),
        ] as [(ClosedRange<Double>, [String])]
    )
    func numbersAreLabelledAtRoundValues(range: ClosedRange<Double>, labels: [String]) {
        #expect(Axis.numbers(range, unit: "W").ticks.map(\.label) == labels)
    }

    @Test(
        arguments: [
            (0...150, ["0:00", "0:30", "1:00", "1:30", "2:00", "2:30"]),
            (1000...4000, ["20:00", "30:00", "40:00", "50:00", "1:00:00"]),
            (0...50_000, ["0:00", "4:00:00", "8:00:00", "12:00:00"]),
        ] as [(ClosedRange<Double>, [String])]
    )
    func timeIsLabelledAsOnAClock(range: ClosedRange<Double>, labels: [String]) {
        #expect(Axis.time(range).ticks.map(\.label) == labels)
    }

    @Test(arguments: [
        ("2026-03-01", "2026-03-11", ["1 Mar", "3 Mar", "5 Mar", "7 Mar", "9 Mar", "11 Mar"]),
        ("2025-10-15", "2026-02-10", ["Nov", "Dec", "2026", "Feb"]),
        ("2021-06-01", "2026-02-10", ["2022", "2023", "2024", "2025", "2026"]),
    ])
    func daysAreLabelledByDateMonthOrYear(first: String, last: String, labels: [String]) throws {
        let start = try #require(Day(iso: first))
        let end = try #require(Day(iso: last))
        #expect(Axis.days(start...end).ticks.map(\.label) == labels)
    }

    @Test func axisOfOneValueIsGivenALength() {
        #expect(Axis(5...5, ticks: []).range == 5...6)
    }
}
