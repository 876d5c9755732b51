import LiveRide
import Quantities
import Riding
import Routes
import Workouts

extension StartRide {
    init(form: FormFields, now: LocalTime) throws {
        self.init()
        workoutID = form.id("workout")
        courseID = form.id("course")
        game = try form.choice("game") ?? .explore
        isSimulated = form.isYes("simulate")
        utcOffset = now.utcOffset
        isRace = form.isYes("race")
        company = try Self.company(in: form)
    }

    private static func company(in form: FormFields) throws -> CompanyWish? {
        guard let kind: Company.Kind = try form.choice("company") else { return nil }
        guard let pace = try form.number("wkg", "Their pace", in: Company.wattsPerKilogramRange, unit: "W/kg") else {
            throw Problem("Give their pace in W/kg.")
        }
        return CompanyWish(kind, wattsPerKilogram: pace)
    }
}

extension RideCommand {
    init(named name: String, form: FormFields) throws {
        switch name {
        case "pause": self = .pause
        case "resume": self = .resume
        case "skip": self = .skip
        case "back": self = .back
        case "lap": self = .lap
        case "undo": self = .undo
        case "finish": self = .finish
        case "extend": self = try .extend(step: form.whole("step", "The step", in: 0...WorkoutLimits.steps))
        case "scale": self = try .scale(byPercent: Self.change(in: form))
        case "adjust": self = try .adjust(by: Self.change(in: form))
        case "mode": self = try .mode(form.choice("to") ?? .erg)
        case "turn": self = try .steer(Self.turn(in: form))
        case "turn-round": self = .atFinishLine(.turnRound)
        case "go-again": self = .atFinishLine(.goAgain)
        case "autopilot": self = .steer(.autopilot(form.isYes("on")))
        default: throw Failure.notFound
        }
    }

    private static func change(in form: FormFields) throws -> Int {
        try form.whole("by", "The change", in: -100...100) ?? 0
    }

    /// Into the street that was tapped, or else to one side.
    private static func turn(in form: FormFields) throws -> CityRide.Steering {
        if let leg = try form.whole("leg", "The street", in: 0...100_000_000) {
            return .exit(leg)
        }
        return form["to"] == "left" ? .left : .right
    }
}

extension AppSteering.Choice {
    init(form: FormFields) throws {
        if form["app"] == "latest" {
            self = .latest
        } else {
            self = try form.whole("app", "The app", in: 0...1_000_000_000).map(Self.numbered) ?? .asking
        }
    }
}
