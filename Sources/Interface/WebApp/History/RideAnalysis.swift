import Activities
import Logbook
import Physiology
import Plots
import Quantities
import TextFormats
import TrainingStore
import Workouts

/// The charts and figures of an activity, or of the stretch of it that is selected.
struct RideAnalysis {
    private let activity: Activity
    private let timeline: Timeline
    private let rows: Range<Int>
    private let summariser: Summariser
    private let summary: Summary
    private let units: UnitSystem
    private let ftp: Watts
    /// The rider's best before this ride.
    private let best: PowerCurve

    init(_ activity: Activity, workout: Workout?, whole: Summary, rows: Range<Int>, context: RequestContext) throws {
        (self.activity, self.rows, timeline, units) = (activity, rows, Timeline(workout), context.units)
        summariser = Summariser(activity.recording, ftp: activity.header.sport == .cycling ? activity.header.ftp : nil)
        summary = rows.count == activity.recording.count ? whole.withoutIdlePowerMeter : summariser.summary(of: rows)
        ftp = activity.header.ftp ?? context.logbook.ftp
        best = try PowerCurve(bestOf: context.store.powerCurves(for: context.person.id)) {
            $0.unixTime < activity.header.start
        }
    }

    private var recording: Recording { activity.recording }
    private var hasCyclingPower: Bool { activity.header.sport == .cycling && summary.maxPower ?? 0 > 0 }

    func overview(path: String) -> Markup {
        let isZoomed = rows.count < recording.count
        let figures = [
            ("Time", Figure.clock(Double(summary.recordedSeconds)), ""),
            ("Mean power", Figure.whole(summary.meanPower), "W"),
            ("NP", Figure.whole(summary.normalizedPower), "W"),
            ("IF", Figure.decimal(summary.intensity, places: 2), ""),
            ("TSS", Figure.whole(summary.stress), ""), ("Work", Figure.whole(summary.kilojoules), "kJ"),
            ("Energy", Figure.whole(summary.kilocalories), "kcal"),
            ("Heart rate", Figure.whole(summary.meanHeartRate), "bpm"),
            ("Cadence", Figure.whole(summary.meanCadence), "rpm"),
            ("Distance", Figure.decimal(summary.metres.map(units.distance), places: 1), units.distanceUnit),
        ]
        // Always there, so that the charts below keep their elements, and the focus, through a zoom.
        let selection: Markup = """
            <div class="banner"\(if: !isZoomed, " hidden")><span><b>\(Figure.clock(Double(rows.lowerBound))) to \(Figure.clock(Double(rows.upperBound)))</b></span>
            <a class="button" href="\(path)">Whole ride</a></div>
            """
        let charts = charts
        return """
            \(selection)\(Widget.stats(figures.filter { $0.1 != Figure.dash || hasCyclingPower }))
            <div class="timeline" data-from="\(rows.lowerBound)" data-to="\(rows.upperBound)" data-seconds="\(recording.count)" tabindex="0" role="group" aria-label="Charts over time">\(charts)</div>
            \(if: !charts.isEmpty, "<p class=\"muted\"><small>Drag across a chart to zoom, or use + and − and the arrow keys.</small></p>")
            """
    }

    private var charts: [Markup] {
        let pauses = recording.timerSpans.dropFirst().map {
            ($0.lowerBound, recording.time(at: $0.lowerBound) - recording.time(at: $0.lowerBound - 1) - 1)
        }
        let reserve: [Int?] =
            hasCyclingPower && activity.header.ftp != nil
            ? CriticalPower(watts: Double(ftp.value)).balance(
                over: summariser.series(of: 0..<recording.count), restingBefore: Dictionary(pauses) { $1 }
            ).map { Int(rounding: $0) }
            : []
        let readout = Chart.readout(
            rows: rows,
            [
                ReadoutColumn(summariser.power, text: { "\(Figure.whole($0)) W" }),
                ReadoutColumn(Array(recording[.targetPower]), text: { "target \(Figure.whole($0))" }),
                ReadoutColumn(summariser.heartRate, text: { "\(Figure.whole($0)) bpm" }),
                ReadoutColumn(summariser.cadence, text: { "\(Figure.whole($0)) rpm" }),
                ReadoutColumn(reserve, text: { "W′ \(Figure.decimal($0 / 1000, places: 1)) kJ" }),
            ])
        let all = [
            ("Power", Chart.power(summariser.power, targets: PowerBlock.recorded(recording), rows: rows, ftp: ftp)),
            ("Heart rate", Chart.series("Heart rate", summariser.heartRate, rows: rows, unit: "bpm", style: "heart")),
            ("Cadence", Chart.series("Cadence", summariser.cadence, rows: rows, unit: "rpm", style: "cool")),
            ("W′ balance", Chart.reserve(reserve, rows: rows)),
        ]
        return all.compactMap { title, chart in
            guard var chart else { return nil }
            chart.readout = readout
            return "<h2>\(title)</h2>\(chart.markup)"
        }
    }

    /// Steps for a ride of ours, and laps for any other.
    func steps(path: String) -> Markup? {
        let laps = recording.laps
        guard laps.count > 1 else { return nil }
        let hasTargets = recording[.targetPower].knownCount > 0
        let cells = laps.prefix(400).enumerated().map { index, lap -> [Markup] in
            let (result, step) = (
                summariser.summary(of: lap),
                recording[.step][lap.lowerBound].flatMap { timeline.entries[safe: $0]?.step }
            )
            let held = summariser.shareOnTarget(in: lap).map {
                Widget.tag("\(Figure.whole($0 * 100))%", style: $0 >= 0.8 ? "good" : $0 >= 0.5 ? "" : "bad")
            }
            let target: [Markup] = ["\(Figure.whole(recording[.targetPower][lap].compactMap(\.self).mean))", "\(held)"]
            let name: Markup =
                "<a href=\"\(path)?from=\(lap.lowerBound)&amp;to=\(lap.upperBound)\">\(index + 1). \(step?.kind.title ?? "Lap")</a>"
            return [name, "\(Figure.clock(Double(lap.count)))", "<b>\(Figure.whole(result.meanPower))</b>"]
                + (hasTargets ? target : [])
                + ["\(Figure.whole(result.meanHeartRate))", "\(Figure.whole(result.meanCadence))"]
        }
        let headings =
            [hasTargets ? "Step" : "Lap", "Time", "Power, W"] + (hasTargets ? ["Target, W", "On target"] : []) + [
                "bpm", "rpm",
            ]
        return Widget.card(hasTargets ? "Steps" : "Laps", Widget.table("Each step or lap", headings, cells))
    }

    var histograms: [Markup] {
        let histograms = [
            (
                "Time by power",
                Chart.histogram("Time by power", summariser.power[rows], step: 20, unit: "W", style: "warm")
            ),
            (
                "Time by cadence",
                Chart.histogram("Time by cadence", summariser.cadence[rows], step: 2, unit: "rpm", style: "cool")
            ),
            (
                "Time by heart rate",
                Chart.histogram("Time by heart rate", summariser.heartRate[rows], step: 4, unit: "bpm", style: "heart")
            ),
        ]
        return histograms.compactMap { title, chart in chart.map { Widget.card(title, $0.markup) } }
    }

    var powerCards: [Markup] {
        let zones =
            hasCyclingPower && activity.header.ftp != nil
            ? Widget.card("Time in zones", ZoneBars.markup(summariser.series(of: rows).secondsInZones(ftp: ftp))) : nil
        return [hasCyclingPower ? curve : nil, zones].compactMap(\.self)
    }

    private var curve: Markup? {
        let own = DrawnCurve.thinned(summariser.series(of: rows).exactCurve)
        guard
            var chart = Chart.powerCurves([
                DrawnCurve("This ride", style: "warm thick", efforts: own),
                DrawnCurve("best before", style: "earlier", curve: best),
            ])
        else { return nil }
        let canSetRecords = activity.header.origin.isReal && !activity.header.hasEstimatedPower
        let records = own.filter { point in
            canSetRecords && best[point.seconds].map { point.watts.rounded(places: 1) > $0 } ?? false
        }
        for record in records { chart.dot(x: Double(record.seconds), y: record.watts, style: "record") }
        let tags = records.filter { [5, 15, 30, 60, 120, 300, 600, 1200, 3600].contains($0.seconds) }
            .map {
                Widget.tag(
                    "New record: \(Figure.whole($0.watts)) W for \(Figure.clock(Double($0.seconds)))", style: "good")
            }
        return Widget.card(
            "Power curve",
            "\(chart.markup)\(Widget.legend([("warm", "This ride"), ("earlier", "Your best before it")]))<div class=\"actions\">\(tags)</div>"
        )
    }
}
