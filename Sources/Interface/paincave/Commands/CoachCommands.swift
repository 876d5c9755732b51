import Logbook
import People
import Planning
import Quantities
import TextFormats
import WebApp
import Workouts

extension Command {
    static let plan = Command(name: "plan", summary: "Show your plan as it stands today") { arguments in
        try showPlan(arguments, picking: \.plan)
    }

    static let planNew = Command(
        name: "plan new",
        summary: "Make a plan, and put it on the calendar",
        options: [
            Option("hours", "H", help: "The most that you can ride in a week"),
            Option("days", "DAYS", help: "Two to six, like tue,thu,sat"),
            Option("long-day", "DAY", help: "Which of them has the long ride (the last)"),
            Option("event", "DAY", help: "The event's date, like 2026-12-31. With none, the plan lasts 12 weeks"),
            Option("kind", "KIND", help: "The event's: long-ride, race or climb (long-ride)"),
            Option("start", "DAY", help: "The plan's first day (today)"),
        ],
        action: makePlan
    )

    static let suggest = Command(
        name: "suggest",
        summary: "Suggest a workout for today",
        options: [
            Option("minutes", "N", help: "How long you have, from 20 to 180 (\(Suggestion.usualMinutes))"),
            Option("type", "TYPE", help: "Such as endurance, sweet_spot or vo2_max"),
        ],
        action: suggestWorkout
    )
}

private func makePlan(_ arguments: Arguments) throws {
    guard let hours = try arguments.number("hours", in: PlanGoal.hourLimits), let days = arguments["days"] else {
        throw WrongUsage("A plan needs --hours and --days.")
    }
    let logbook = try arguments.logbook(addingPerson: true)
    let today = ThisSystem.clock.now.day
    let goal = try PlanGoal(
        aim: arguments["kind"].map { try PlanGoal.Aim(typed: $0.lowercased(), for: "kind") } ?? .fitness,
        eventDay: arguments["event"].map { try Day(typed: $0) },
        weekdays: days.split { !$0.isLetter }.map { try Weekday(typed: String($0)) },
        longDay: arguments["long-day"].map { try Weekday(typed: $0) },
        hours: hours,
        firstDay: arguments["start"].map { try Day(typed: $0) } ?? today,
        weekStart: logbook.person.weekStart
    )
    try logbook.coach.start(goal, today: today)
    try showPlan(arguments) { $0.nextPlan?.goal == goal ? $0.nextPlan : $0.plan }
}

private func showPlan(_ arguments: Arguments, picking pick: (Coach.Standing) -> CoachedPlan?) throws {
    let logbook = try arguments.logbook()
    let standing = try logbook.coach.standing(today: ThisSystem.clock.now.day)
    guard let plan = pick(standing) else { throw Problem("There is no plan. Make one with \"paincave plan new\".") }
    let report = try PlanReport(
        season: logbook.coach.season(of: plan, by: standing.diary),
        change: plan.change,
        today: standing.diary.today,
        ftps: logbook.person.ftpsForTargets
    )
    arguments.report(json: report.json, text: report.text)
}

private func suggestWorkout(_ arguments: Arguments) throws {
    let minutes = try arguments.whole("minutes", in: Recipe.minuteLimits)
    let family = try arguments["type"].map { try Family(typed: $0) }
    let logbook = try arguments.logbook()
    let standing = try logbook.coach.standing(today: ThisSystem.clock.now.day)
    let diary = standing.diary

    let suggestion = Suggestion(
        minutes: minutes ?? Suggestion.usualMinutes, family: family, plan: standing.plan, by: diary)
    let planned = minutes == nil && family == nil ? diary.rideStillPlanned?.workout : nil
    let entry = planned ?? LibraryEntry(suggestion.recipe)
    let reason = planned == nil ? suggestion.reasonText : "It is on your calendar for today."

    let forecast = WorkoutForecast(of: entry.workout, ftps: logbook.person.ftpsForTargets)
    let report = WorkoutReport(entry.workout, ftp: logbook.person.chosenFTP(in: entry.workout.sport)?.watts)
    let added: JSON = ["id": entry.id, "tss": forecast.likelyLoad.rounded(places: 1), "reason": reason]
    arguments.report(json: report.json(warnings: []).merging(added), text: "\(reason)\n\(report.text)")
}

extension Weekday {
    /// By its first two letters or more.
    fileprivate init(typed text: String) throws(Problem) {
        let typed = text.lowercased()
        guard typed.count >= 2, let day = Self.allCases.first(where: { $0.name.lowercased().hasPrefix(typed) }) else {
            throw Problem("\"\(text.singleLine)\" is no day of the week. Write them like tue,thu,sat.")
        }
        self = day
    }
}

extension Family {
    /// By its type, or its own name.
    fileprivate init(typed text: String) throws(Problem) {
        guard let family = Self.allCases.first(where: { $0.rawValue.essence == text.essence }) else {
            let names = WorkoutType.allCases.filter { Family($0) != nil }.map(\.rawValue).joined(separator: ", ")
            throw Problem("\"\(text.singleLine)\" is not a type that can be made. Those are \(names).")
        }
        self = family
    }
}
