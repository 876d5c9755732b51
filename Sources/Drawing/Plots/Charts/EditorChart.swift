import Quantities
import TextFormats
import Workouts

/// A workout with a handle over each step, grips on the selected one, and a bracket over each repeat.
public enum EditorChart {
    /// `selected` is the path of a step, as in `Workout.stepPaths`.
    public static func make(_ workout: Workout, ftp: Watts, selected: [Int]) -> Chart {
        let steps = EditorStep.all(in: workout, ftp: ftp)
        let blocks = steps.map(\.block)
        var chart = Chart("The workout's steps", x: timeAxis(for: blocks), y: powerAxis(for: blocks, ftp: ftp))
        chart.isInteractive = true
        chart.draw(blocks, ftp: ftp)
        chart.rule(atY: Double(ftp.value), label: "FTP")
        for step in steps {
            chart.overlay(handle(of: step, isSelected: step.path == selected, on: chart))
        }
        for (index, block) in workout.blocks.enumerated() {
            guard case .repeating(let times, _) = block else { continue }
            let repeated = steps.filter { $0.path.first == index }
            chart.overlay(bracket(over: repeated, times: times, on: chart))
        }
        if let step = steps.first(where: { $0.path == selected }) {
            chart.overlay(grips(of: step, on: chart))
        }
        return chart
    }

    // Both axes leave room to drag into, and grow in steps, so that the picture seldom rescales under the pointer.

    private static func timeAxis(for blocks: [PowerBlock]) -> Axis {
        let quarterHour = 900.0
        let wanted = (blocks.last?.end ?? 0) + 200
        let end = (wanted / quarterHour).rounded(.up) * quarterHour
        return .time(0...max(end, 2 * quarterHour))
    }

    private static func powerAxis(for blocks: [PowerBlock], ftp: Watts) -> Axis {
        let threshold = Double(ftp.value)
        let peakShare = max(blocks.peak, threshold * 1.2) / threshold
        let halvesOfFTP = (peakShare * 2 + 0.4).rounded(.up)
        return .numbers(0...(halvesOfFTP / 2 * threshold), unit: "W")
    }

    private static func handle(of step: EditorStep, isSelected: Bool, on chart: Chart) -> Markup {
        // A step of few watts must still be big enough to hit.
        let leastHeight = 0.12
        let height = max(leastHeight, chart.y.share(of: max(step.drawnWatts.from, step.drawnWatts.to)))
        let width = chart.x.share(of: step.block.end) - chart.x.share(of: step.block.start)
        let left = chart.left(of: step.block.start)
        let classes = isSelected ? "handle selected" : "handle"
        let path = StepPathText.text(of: step.path)
        let focus: Markup = step.isFirstRepetition ? #" tabindex="0" role="button" aria-label="\#(step.label)""# : ""
        return """
            <rect class="\(classes)" data-path="\(path)" x="\(left)" y="\(percent(1 - height))"
            width="\(percent(width))" height="\(percent(height))"\(focus)/>
            """
    }

    /// One for the power of a level step or two for a ramp's, and one for the length.
    private static func grips(of step: EditorStep, on chart: Chart) -> Markup {
        let left = chart.x.share(of: step.block.start)
        let right = chart.x.share(of: step.block.end)
        let watts = step.drawnWatts
        let path = StepPathText.text(of: step.path)

        func grip(_ name: String, across share: Double, watts: Double) -> Markup {
            """
            <circle class="grip" data-grip="\(name)" data-path="\(path)" \
            cx="\(percent(share))" cy="\(chart.top(of: watts))" r="7"/>
            """
        }

        var grips: [Markup] = []
        if watts.from == watts.to {
            grips.append(grip("both", across: (left + right) / 2, watts: watts.from))
        } else {
            grips.append(grip("from", across: left, watts: watts.from))
            grips.append(grip("to", across: right, watts: watts.to))
        }
        grips.append(grip("length", across: right, watts: min(watts.from, watts.to) / 2))
        return "\(grips)"
    }

    private static func bracket(over steps: [EditorStep], times: Int, on chart: Chart) -> Markup {
        let left = chart.x.share(of: steps.first?.block.start ?? 0)
        let right = chart.x.share(of: steps.last?.block.end ?? 0)
        // Keeps the brackets of two neighbouring repeats apart.
        let inset = 0.002
        return """
            <line class="bracket" x1="\(percent(left + inset))" x2="\(percent(right - inset))" y1="2" y2="2"/>
            <text class="below" x="\(percent((left + right) / 2))" y="-4">\(times) ×</text>
            """
    }
}

/// A step as it is ridden. The repetitions of one written step share its path.
private struct EditorStep {
    let path: [Int]
    let kind: Step.Kind
    let block: PowerBlock
    /// Its target, or the height at which a step without one is drawn.
    let drawnWatts: PowerBlock.Ends
    /// Only that one takes the keyboard's focus.
    let isFirstRepetition: Bool

    static func all(in workout: Workout, ftp: Watts) -> [EditorStep] {
        let timeline = Timeline(workout.timed(ftp: ftp))
        let blocks = PowerBlock.planned(timeline, ftp: ftp)
        let freeRideWatts = Double(ftp.value) * PowerBlock.freeRideShareOfFTP
        var seen: Set<[Int]> = []
        return zip(blocks.indices, workout.stepPaths).map { index, path in
            EditorStep(
                path: path,
                kind: timeline.entries[index].step.kind,
                block: blocks[index],
                drawnWatts: blocks[index].target ?? PowerBlock.Ends(from: freeRideWatts, to: freeRideWatts),
                isFirstRepetition: seen.insert(path).inserted
            )
        }
    }

    var label: String { "\(kind.title), \(Figure.clock(block.seconds)), \(Figure.whole(block.target?.from)) W" }
}

/// A step's path as the editor's picture writes it, such as "2.0".
public enum StepPathText {
    public static func text(of path: [Int]) -> String {
        path.map(String.init).joined(separator: ".")
    }

    /// Whatever is not a number is passed over.
    public static func path(from text: String) -> [Int] {
        text.split(separator: ".").compactMap { Int($0) }
    }
}
