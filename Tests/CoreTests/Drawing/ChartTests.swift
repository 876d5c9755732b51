import Activities
import Physiology
import Plots
import Quantities
import Routes
import Testing
import TextFormats
import Workouts

struct ChartTests {
    private let ftp = Watts(200)

    @Test func missingValuesBreakALine() throws {
        let chart = try #require(
            SeriesChart.make("Pulse", [100, 100, nil, 100], rows: 0..<4, unit: "bpm", style: "heart"))
        // The axis runs from 92 to 105, so 100 lies 5/13 of 4000 from the top.
        #expect(chart.thumbnail.text.contains(#"d="M500 1538 1500 1538 h0M3500 1538 ""#))
    }

    @Test func columnWithNothingToShowHasNoChart() {
        #expect(SeriesChart.make("Cadence", [0, nil], rows: 0..<2, unit: "rpm", style: "cool") == nil)
        #expect(PowerChart.make([0, 0], targets: [], rows: 0..<2, ftp: ftp) == nil)
        #expect(WPrimeChart.make([], rows: 0..<0) == nil)
        #expect(Histogram.make("Power", [0, nil], step: 20, unit: "W", style: "warm") == nil)
        #expect(PowerCurveChart.make([DrawnCurve("Ever", style: "warm", curve: PowerCurve())]) == nil)
    }

    @Test func titleIsEscaped() throws {
        let chart = try #require(SeriesChart.make(#""><b>"#, [1, 2], rows: 0..<2, unit: "W", style: "warm"))
        #expect(chart.markup.text.contains(#"aria-label="&#34;&#62;&#60;b&#62;""#))
    }

    @Test func readoutNamesOnlyTheValuesThatAreKnown() {
        let power = ReadoutColumn([200, 210]) { "\(Figure.whole($0)) W" }
        let heartRate = ReadoutColumn([nil, 130]) { "\(Figure.whole($0)) bpm" }
        let readout = RecordingReadout.make([power, heartRate], rows: 0..<2)
        #expect(readout.map(\.text) == ["0:00 · 200 W", "0:01 · 210 W · 130 bpm"])
    }

    @Test func histogramCountsSecondsInEachBinAndLeavesOutZeros() throws {
        let watts: [Int?] = [0, 0, 100, 119, nil, 160]
        let chart = try #require(Histogram.make("Power", watts, step: 20, unit: "W", style: "warm"))
        #expect(chart.readout.map(\.text) == ["100–119 W · 0:02", "160–179 W · 0:01"])
        #expect(chart.x.range == 80...200)
    }

    @Test func rampIsDrawnInEveryZoneThatItCrosses() {
        let ramp = Step(.ramp, seconds: 600, target: Target(.ftp, 0.5, to: 0.8))
        let timeline = Timeline(Workout(name: "Ramp", blocks: [.step(ramp)]))
        let picture = WorkoutChart.make(timeline, ftp: ftp).thumbnail.text
        #expect(Zone.allCases.filter { picture.contains($0.style) } == [.recovery, .endurance, .tempo])
    }

    @Test(arguments: [(1, 600), (590, 600), (600, 1200)] as [(Int, Double)])
    func freeRideGrowsTenMinutesAtATime(seconds: Int, end: Double) {
        let recording = Recording((0..<seconds).map { Sample([.time: $0, .power: 150]) })
        #expect(RideChart.make(recording, ahead: [], ftp: ftp).x.range.upperBound == end)
    }

    @Test func editorOffersEachWrittenStepToTheKeyboardOnce() {
        let step = Block.step(Step(.work, seconds: 60, target: Target(.ftp, 1)))
        let workout = Workout(name: "Repeats", blocks: [.repeating(times: 3, blocks: [step, step])])
        let picture = EditorChart.make(workout, ftp: ftp, selected: [0, 1]).markup.text
        #expect(picture.ranges(of: #"class="handle"#).count == 6)
        #expect(picture.ranges(of: #"class="handle selected" data-path="0.1""#).count == 3)
        #expect(picture.ranges(of: #"tabindex="0""#).count == 2)
        #expect(picture.ranges(of: #"class="grip""#).count == 2)
    }

    @Test func mapHasNorthUpAndAScaleInRoundDistances() throws {
        let map = try #require(FlatMap.route(through: [Point(0, 0), Point(0, 5600)], units: .metric)).text
        // 5.6 km fill the map's 560 pixels.
        #expect(map.contains(#"d="M500 600 500 40 "#))
        #expect(map.contains(#"d="M20 675v10h200v-10""#))
        #expect(map.contains(">2 km<"))
    }

    @Test func profileShowsTheRiderWhereTheyAre() throws {
        let route = try #require(Route.builtIn.first)
        let picture = ProfileChart.make(route, units: .metric, rider: route.metres / 2, ghost: 0).markup.text
        #expect(picture.contains(#"class="dot rider" cx="50.00%""#))
        #expect(picture.contains(#"class="dot ghost" cx="0.00%""#))
        #expect(picture.contains(#"class="line thick" d="M2000 4000 2000 0 ""#))
    }
}
