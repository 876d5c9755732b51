import Quantities
import TextFormats

/// Power or pace and its target, the step's countdown, and the smaller figures.
struct RideNumbers: View {
    let sport: Sport
    let isOnRoad: Bool

    var body: Markup {
        Section(.class("hero", sport.isStroked ? "paced" : nil)) {
            Div(.class("made")) {
                H2 {
                    if sport.isStroked {
                        Span(.shows("pace_label")) { "Pace" }
                    } else {
                        Span(.shows("power_label")) { "Power" }
                    }
                    " "
                    B(.shows("effort"))
                }
                LargeFigure(key: sport.isStroked ? "pace" : "power", unit: largeUnit)
                P(.class("aside"), .shows("aside"))
            }
            Div(.class("wanted")) {
                H2(.shows("target_label")) { "Target" }
                LargeFigure(key: sport.isStroked ? "target_pace" : "target", unit: largeUnit)
                P(.class("advice"), .shows("advice"))
            }
        }
        Section(.class("step")) {
            H2(.shows("step")) { "Step" }
            P(.class("countdown"), .shows("countdown")) { Figure.dash }
            P(.class("next"), .shows("next"))
        }
        DL(.class("figures")) {
            LiveFigure(label: sport.cadenceName, key: "cadence") { sport.cadenceUnit }
            LiveFigure(label: "Heart rate", key: "heart_rate") { "bpm" }
            LiveFigure(label: "Distance", key: "distance") { Span(.shows("distance_unit")) }
            if isOnRoad {
                LiveFigure(label: "Speed", key: "speed") { Span(.shows("speed_unit")) }
            } else {
                LiveFigure(label: "Energy", key: "energy") { "kcal" }
            }
            LiveFigure(label: sport.words.done, key: "elapsed") {}
            LiveFigure(label: "Left", key: "left") {}
        }
    }

    private var largeUnit: String? { sport.isStroked ? nil : "W" }
}

private struct LargeFigure: View {
    let key: String
    let unit: String?

    var body: Markup {
        P {
            Span(.shows(key)) { Figure.dash }
            if let unit {
                Small { unit }
            }
        }
    }
}

private struct LiveFigure: View {
    private let label: String
    private let key: String
    private let unit: Markup

    init(label: String, key: String, @ViewBuilder unit: () -> Markup) {
        self.label = label
        self.key = key
        self.unit = unit()
    }

    var body: Markup {
        Div(.class(key.slug)) {
            DT { label }
            DD {
                Span(.shows(key)) { Figure.dash }
                Small { unit }
            }
        }
    }
}
