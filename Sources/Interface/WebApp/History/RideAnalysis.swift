import Activities
import Physiology
import Planning
import Plots
import Quantities
import TextFormats
import Workouts

/// The part of an activity's page that follows the selected stretch.
struct RideAnalysis: View {
    let analysis: ActivityAnalysis
    /// Of the workout that was ridden; empty if there was none.
    let timeline: Timeline
    let session: Session
    /// The rider's best before this ride.
    let bestBefore: PowerCurve
    /// Colours the targets by zone.
    let ftp: Watts
    let units: UnitSystem
    /// Nil if the rider has not given it.
    let maximumHeartRate: Int?

    var body: Markup {
        Div(.class("card")) {
            SelectionBanner(analysis: analysis)
            RideFigures(analysis: analysis, units: units)
            ChartsOverTime(analysis: analysis, ftp: ftp)
            MutedText(loadRemark)
        }
        LapsCard(analysis: analysis, timeline: timeline)
        Div(.class("columns even")) {
            if analysis.hasPower {
                PowerCurveCard(analysis: analysis, bestBefore: bestBefore)
            }
            if let seconds = analysis.secondsInZones {
                TimeInZonesCard(seconds: seconds)
            }
            HeartRateZonesCard(analysis: analysis, maximum: maximumHeartRate)
        }
        RideHistograms(summariser: analysis.summariser, rows: analysis.rows, sport: analysis.activity.header.sport)
    }

    private var loadRemark: String {
        guard session.counts else { return "It counts toward no record and no fitness." }
        let load = Figure.whole(session.load)
        return switch session.basis {
        case .power: ""
        case .heartRate: "Its load is \(load), from heart rate."
        case .givenEffort: "Its load is \(load), from your effort."
        case .assumedEffort: "Its load is \(load), from an assumed effort."
        }
    }
}

/// Always there, if only hidden, so that the charts below keep their elements, and the focus, through a zoom.
private struct SelectionBanner: View {
    let analysis: ActivityAnalysis

    var body: Markup {
        let start = Figure.clock(Double(analysis.rows.lowerBound))
        let end = Figure.clock(Double(analysis.rows.upperBound))
        Div(.class("banner"), .flag("hidden", if: analysis.isWholeActivity)) {
            Span {
                B { "\(start) to \(end)" }
            }
            LinkButton("Whole ride", to: Paths.activity(analysis.activity.header.id))
        }
    }
}

/// A ride with power shows a dash for each figure that it lacks. Any other activity shows only those that it has.
private struct RideFigures: View {
    let analysis: ActivityAnalysis
    let units: UnitSystem

    var body: Markup {
        Stats {
            for stat in stats where analysis.hasPower || stat.value != Figure.dash {
                stat
            }
        }
    }

    private var stats: [Stat] {
        let summary = analysis.summary
        return [
            Stat("Time", Figure.clock(Double(summary.recordedSeconds))),
            Stat("Average power", Figure.whole(summary.meanPower), unit: "W"),
            Stat("Normalized", Figure.whole(summary.normalizedPower), unit: "W"),
            Stat("Intensity", Figure.decimal(summary.intensity, places: 2)),
            Stat("Load", Figure.whole(summary.stress)),
            Stat("Work", Figure.whole(summary.kilojoules), unit: "kJ"),
            Stat("Energy", Figure.whole(summary.kilocalories), unit: "kcal"),
            Stat("Heart rate", Figure.whole(summary.meanHeartRate), unit: "bpm"),
            Stat(sport.cadenceName, Figure.whole(summary.meanCadence), unit: sport.cadenceUnit),
            distance,
        ] + (bodyStats + ergStats).filter { $0.value != Figure.dash }
    }

    private var sport: Sport { analysis.activity.header.sport }

    private var distance: Stat {
        let metres = analysis.summary.metres
        guard !sport.isStroked else { return Stat("Distance", metres.map(Figure.grouped) ?? Figure.dash, unit: "m") }
        return Stat("Distance", Figure.decimal(metres.map(units.distance), places: 1), unit: units.distanceUnit)
    }

    private var bodyStats: [Stat] {
        let ascent = analysis.summary.ascentMetres.flatMap { $0 >= 1 ? units.height(metres: $0) : nil }
        return [
            Stat("Power to weight", Figure.decimal(analysis.wattsPerKilogram, places: 2), unit: "W/kg"),
            Stat("Decoupling", Figure.decimal(analysis.decoupling, places: 1), unit: "%"),
            Stat("Ascent", Figure.whole(ascent), unit: units.heightUnit),
        ]
    }

    private var ergStats: [Stat] {
        let stated = analysis.activity.header.stated
        return [
            Stat("Pace \(sport.paceUnit)", Figure.clockToTenths(analysis.meanPace?.seconds)),
            Stat("In rests", stated.restMetres.map(Figure.grouped) ?? Figure.dash, unit: "m"),
            Stat("Drag factor", Figure.whole(stated.dragFactor)),
        ]
    }
}

struct TimeInZonesCard: View {
    let seconds: [Zone: Int]

    var body: Markup {
        Card(title: "Time in zones") { ZoneBars.markup(seconds) }
    }
}

private struct HeartRateZonesCard: View {
    let analysis: ActivityAnalysis
    let maximum: Int?

    var body: Markup {
        let used = maximum ?? HeartRateZone.usualMaximum
        let seconds = analysis.secondsInHeartRateZones(maximum: used)
        if !seconds.isEmpty {
            Card(title: "Time in heart-rate zones") {
                ZoneBars.markup(byHeartRate: seconds)
                if maximum == nil {
                    MutedText("They assume a maximum of \(used) bpm until you give yours in Settings.")
                }
            }
        }
    }
}

private struct RideHistograms: View {
    let summariser: Summariser
    let rows: Range<Int>
    let sport: Sport

    var body: Markup {
        Div(.class("columns even thirds")) {
            HistogramCard(title: "Time by power", values: summariser.power[rows], step: 20, unit: "W", style: "warm")
            HistogramCard(
                title: "Time by \(sport.cadenceName.lowercased())",
                values: summariser.cadence[rows],
                step: sport.isStroked ? 1 : 2,
                unit: sport.cadenceUnit,
                style: "cool"
            )
            HistogramCard(
                title: "Time by heart rate",
                values: summariser.heartRate[rows],
                step: 4,
                unit: "bpm",
                style: "heart"
            )
        }
    }
}

private struct HistogramCard: View {
    let title: String
    let values: ArraySlice<Int?>
    let step: Int
    let unit: String
    let style: String

    var body: Markup {
        if let chart = Histogram.make(title, values, step: step, unit: unit, style: style) {
            Card(title: title) { chart.markup }
        }
    }
}
