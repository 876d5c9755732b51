import People
import Riding
import Sensors
import TextFormats

struct BikeCard: View {
    let person: Person

    var body: Markup {
        Card(title: "Bike") {
            Actions {
                LinkButton("Devices", to: "/devices", icon: .bluetooth)
            }
            DifficultyForm(percent: person.settings.difficultyPercent ?? Kit.usualDifficultyPercent)
            BasicTrainerForm(curve: person.settings.curve, wheelMillimetres: person.kit.equipment.wheelMillimetres)
            OneLegMeterForm(isDoubled: person.settings.doublesMeter == true)
        }
    }
}

private struct DifficultyForm: View {
    let percent: Int

    var body: Markup {
        Form(.posts(to: "/settings"), .flag("data-submits-itself")) {
            SegmentedField(
                label: "How much of a climb's grade you feel (your speed is the same)",
                name: "difficulty",
                choices: [0, 25, 50, 75, 100].map { Choice("\($0)", "\($0)%") },
                selected: [String(percent)]
            )
        }
    }
}

private struct BasicTrainerForm: View {
    let curve: TrainerCurve?
    let wheelMillimetres: Int

    var body: Markup {
        Details(.flag("open", if: curve != nil)) {
            DetailsSummary { "A basic trainer with a speed sensor" }
            Form(.posts(to: "/settings"), .class("stack")) {
                MutedText("With no power source, paincave can estimate power from wheel speed. Such rides are marked.")
                Div(.class("fields")) {
                    NumberField(
                        label: "Wheel circumference",
                        name: "wheel",
                        value: Double(wheelMillimetres),
                        unit: "mm"
                    )
                    SelectField(label: "Trainer's curve", name: "curve", choices: choices, selected: selected)
                    NumberField(
                        label: "Own curve at 20 km/h",
                        name: "watts_at_20",
                        value: ownWatts(atKPH: 20),
                        unit: "W"
                    )
                    NumberField(
                        label: "Own curve at 40 km/h",
                        name: "watts_at_40",
                        value: ownWatts(atKPH: 40),
                        unit: "W"
                    )
                }
                Actions {
                    SubmitButton("Save the trainer")
                }
            }
        }
    }

    private var choices: [Choice] {
        let presets = TrainerCurve.presets.map { Choice($0.name, $0.name) }
        return [Choice("", "None")] + presets + [Choice(CurveChoice.own, "My own, from two points")]
    }

    private var selected: String? { ownCurve == nil ? curve?.name : CurveChoice.own }

    private var ownCurve: TrainerCurve? {
        guard let curve, !TrainerCurve.presets.contains(curve) else { return nil }
        return curve
    }

    private func ownWatts(atKPH speed: Double) -> Double? {
        ownCurve?.watts(atMetresPerSecond: speed / 3.6)
    }
}

private struct OneLegMeterForm: View {
    let isDoubled: Bool

    var body: Markup {
        Details(.flag("open", if: isDoubled)) {
            DetailsSummary { "A power meter that reads one leg" }
            Form(.posts(to: "/settings"), .flag("data-submits-itself")) {
                SegmentedField(
                    label: "Double it only if it shows half your power",
                    name: "meter",
                    choices: [Choice("plain", "As it reads"), Choice("doubled", "Doubled")],
                    selected: [isDoubled ? "doubled" : "plain"]
                )
            }
        }
    }
}
