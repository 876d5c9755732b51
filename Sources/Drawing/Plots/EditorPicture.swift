import Quantities
import TextFormats
import Workouts

extension Chart {
    /// The workout with a handle over each step, grips on the selected one, and a bracket over each repeat.
    public static func editor(_ workout: Workout, ftp: Watts, selected: [Int]) -> Chart {
        let (timeline, paths) = (Timeline(workout), workout.stepPaths)
        let blocks = PowerBlock.planned(timeline, ftp: ftp)
        // Room to drag into, in steps, so that the picture seldom rescales under the pointer.
        let end = (((blocks.last?.end ?? 0) + 200) / 900).rounded(.up) * 900
        let top =
            (max(blocks.map(\.peak).max() ?? 0, Double(ftp.value) * 1.2) / Double(ftp.value) * 2 + 0.4).rounded(.up) / 2
            * Double(ftp.value)
        var chart = Chart("The workout's steps", x: .time(0...max(end, 1800)), y: .numbers(0...top, unit: "W"))
        chart.draw(blocks, ftp: ftp)
        chart.rule(atY: Double(ftp.value), label: "FTP")
        chart.isInteractive = true
        var (seen, grips) = (Set<[Int]>(), [Markup]())
        for (index, (block, path)) in zip(blocks, paths).enumerated() {
            let (isFirst, name) = (seen.insert(path).inserted, path.map(String.init).joined(separator: "."))
            let (from, to) = block.watts ?? (Double(ftp.value) * 0.6, Double(ftp.value) * 0.6)
            let (left, right) = (chart.x.share(of: block.start), chart.x.share(of: block.end))
            let height = max(0.12, chart.y.share(of: max(from, to)))
            let label =
                "\(timeline.entries[index].step.kind.title), \(Figure.clock(block.end - block.start)), \(Figure.whole(block.watts?.from)) W"
            chart.overlay(
                """
                <rect class="handle\(if: path == selected, " selected")" data-path="\(name)" x="\(percent(left))" y="\(percent(1 - height))"
                width="\(percent(right - left))" height="\(percent(height))"\(if: isFirst, " tabindex=\"0\" role=\"button\" aria-label=\"\(label)\"")/>
                """)
            guard isFirst, path == selected else { continue }
            let ends = from == to ? [("both", (left + right) / 2, from)] : [("from", left, from), ("to", right, to)]
            grips = (ends + [("length", right, min(from, to) / 2)]).map { grip, x, watts in
                "<circle class=\"grip\" data-grip=\"\(grip)\" data-path=\"\(name)\" cx=\"\(percent(x))\" cy=\"\(percent(1 - chart.y.share(of: watts)))\" r=\"7\"/>"
            }
        }
        for case (let index, .repeating(let times, _)) in workout.blocks.enumerated() {
            let own = zip(blocks, paths).filter { $0.1.first == index }.map(\.0)
            let (left, right) = (chart.x.share(of: own.first?.start ?? 0), chart.x.share(of: own.last?.end ?? 0))
            chart.overlay(
                """
                <line class="bracket" x1="\(percent(left + 0.002))" x2="\(percent(right - 0.002))" y1="2" y2="2"/>
                <text class="below" x="\(percent((left + right) / 2))" y="-4">\(times) ×</text>
                """)
        }
        for grip in grips { chart.overlay(grip) }
        return chart
    }
}
