import Planning
import Quantities
import TextFormats

/// What can be done with one planned ride.
struct PlannedRideSheet: View {
    let entry: CalendarEntry

    static func id(of ride: PlannedRide) -> String { "ride-\(ride.id)" }

    var body: Markup {
        let path = Paths.plannedRide(entry.ride.id)
        Sheet(title: entry.workout.workout.name, id: Self.id(of: entry.ride)) {
            Actions {
                RideWorkoutButton(entry: entry.workout, label: "Ride now", style: .primary, icon: .play)
                LinkButton("Details", to: Paths.workout(entry.workout.id))
                if entry.ride.isTicked {
                    PostButton("Not done", to: path + "/change", values: ["done": "no"])
                } else {
                    PostButton("Tick off", to: path + "/change", values: ["done": "yes"])
                }
            }
            Form(.posts(to: path + "/change"), .class("fields")) {
                DayField(label: "Day", day: entry.ride.day)
                SubmitButton("Move")
            }
            Actions {
                PostButton("Remove", to: path + "/remove", style: .danger)
                if entry.ride.series != nil {
                    PostButton(
                        "Remove this and the later ones",
                        to: path + "/remove",
                        values: ["later": "yes"],
                        style: .danger
                    )
                }
            }
        }
    }
}

struct PlanRideSheet: View {
    static let id = "add"

    let today: Day

    var body: Markup {
        Sheet(title: "Plan a ride", id: Self.id) {
            PlanRideForm(day: today) { WorkoutPicker(allowsNone: false) }
        }
    }
}

/// Puts a workout on the calendar, once or weekly.
struct PlanRideForm: View {
    let day: Day
    /// Gives the form's field "workout".
    let workoutField: Markup

    init(day: Day, @ViewBuilder workoutField: () -> Markup) {
        self.day = day
        self.workoutField = workoutField()
    }

    var body: Markup {
        Form(.posts(to: "/calendar"), .class("stack")) {
            workoutField
            Div(.class("fields")) {
                DayField(label: "Day", day: day)
                SelectField(label: "Repeat", name: "weeks", choices: repeats, selected: "1")
            }
            SubmitButton("Put it on the calendar", style: .primary)
        }
    }

    private var repeats: [Choice] {
        let weekly = [4, 8, 12, 26, 52].map { Choice(String($0), "Weekly, \($0) times") }
        return [Choice("1", "Once")] + weekly
    }
}

struct TrainingPlansSheet: View {
    static let id = "plans"

    private static let usualDays: [Weekday] = [.tuesday, .thursday, .saturday]

    let weekStart: Weekday
    let today: Day

    var body: Markup {
        Sheet(title: "Training plans", id: Self.id) {
            LinkButton("Make a plan for my days and hours", to: "/plan/new", style: .primary)
            H3 { "Or take a fixed one" }
            Form(.posts(to: "/calendar/plan"), .class("stack")) {
                RadioList(label: "Plan", name: "plan", choices: plans)
                SegmentedField(
                    label: "Two to five days a week",
                    name: "weekday",
                    choices: weekStart.week.map { Choice(String($0.rawValue), $0.shortName) },
                    selected: Self.usualDays.map { String($0.rawValue) },
                    isMultiple: true
                )
                DayField(label: "From", day: today)
                SubmitButton("Start plan")
            }
        }
    }

    private var plans: [Choice] {
        TrainingPlan.all.map { Choice($0.name, $0.name, detail: $0.summary) }
    }
}
