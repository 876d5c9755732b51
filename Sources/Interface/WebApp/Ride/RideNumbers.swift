import Quantities
import TextFormats

/// Power and its target, the step's countdown, and the smaller figures.
struct RideNumbers: View {
    let isOnRoad: Bool

    var body: Markup {
        Section(.class("hero")) {
            Div(.class("made")) {
                H2 {
                    Span(.shows("power_label")) { "Power" }
                    " "
                    B(.shows("effort"))
                }
                LiveWatts(key: "power")
            }
            Div(.class("wanted")) {
                H2 { "Target" }
                LiveWatts(key: "target")
                P(.class("advice"), .shows("advice"))
            }
        }
        Section(.class("step")) {
            H2(.shows("step")) { "Step" }
            P(.class("countdown"), .shows("countdown")) { Figure.dash }
            P(.class("next"), .shows("next"))
        }
        DL(.class("figures")) {
            LiveFigure(label: "Cadence", key: "cadence") { "rpm" }
            LiveFigure(label: "Heart rate", key: "heart_rate") { "bpm" }
            LiveFigure(label: "Distance", key: "distance") { Span(.shows("distance_unit")) }
            if isOnRoad {
                LiveFigure(label: "Speed", key: "speed") { Span(.shows("speed_unit")) }
            } else {
                LiveFigure(label: "Energy", key: "energy") { "kcal" }
            }
            LiveFigure(label: "Ridden", key: "elapsed") {}
            LiveFigure(label: "Left", key: "left") {}
        }
    }
}

private struct LiveWatts: View {
    let key: String

    var body: Markup {
        P {
            Span(.shows(key)) { Figure.dash }
            Small { "W" }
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
