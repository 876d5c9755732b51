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
                Div(.class("if-has-guide guide")) {
                    LargeFigure(key: "guide", unit: "rpm")
                }
                P(.class("advice unless-has-guide"), .shows("advice"))
            }
        }
        Section(.class("step")) {
            H2(.shows("step")) { "Step" }
            P(.class("countdown"), .shows("countdown")) { Figure.dash }
            P(.class("next"), .shows("next"))
        }
        DL(.class("figures")) {
            let usual = RideField.usual(isOnRoad: isOnRoad)
            for field in RideField.allCases {
                LiveFigure(field: field, sport: sport, isShown: usual.contains(field))
            }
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
    let field: RideField
    let sport: Sport
    let isShown: Bool

    var body: Markup {
        Div(.class(field.rawValue.slug), .data("field", field.rawValue), .flag("hidden", if: !isShown)) {
            DT { field.label(in: sport) }
            DD {
                Span(.shows(field.rawValue)) { Figure.dash }
                if field.hasRidersUnit {
                    Small(.shows("\(field.rawValue)_unit"))
                } else {
                    Small { field.unit(in: sport) }
                }
            }
        }
    }
}
