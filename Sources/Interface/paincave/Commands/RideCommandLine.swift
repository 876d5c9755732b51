import Exchange
import Foundation
import LiveRide
import Logbook
import Quantities
import Riding
import Routes
import TextFormats
import TrainingStore
import Workouts

extension Command {
    static let ride = Command(
        name: "ride", operands: ["[WORKOUT]"],
        summary: "Ride a workout file, or freely, with a live view in the terminal",
        options: [
            Option("device", "NAME", "Use the device whose name contains this; may be repeated"),
            Option("ftp", "W", "Use this FTP for the ride"), Option("for", "SECONDS", "Finish after this much riding"),
            Option("route", "FILE", "Ride along a GPX route, or an old outdoor ride"),
            Option("replay", "CAPTURE", "Ride recorded packets again"),
            Option("resume", "Go on with an interrupted ride"),
        ] + RunningHub.options
    ) { try TerminalRide($0).run() }
}

private struct TerminalRide {
    private let arguments: Arguments
    private let file: WorkoutFile?
    private let capture: Capture?
    private let road: (route: Route, warnings: [String])?
    private let seconds: Int?
    private let ftp: Watts?

    /// Everything that can be wrong with the request shows before a hub starts.
    init(_ arguments: Arguments) throws {
        self.arguments = arguments
        guard ["simulate", "replay", "device"].count(where: arguments.has) <= 1,
            !(arguments.has("replay") && arguments.has("resume"))
        else { throw WrongUsage("Choose one of --device, --simulate and --replay. A replay cannot be resumed.") }
        (seconds, ftp) = try (arguments.whole("for", in: 1...Int(WorkoutLimits.seconds)), arguments.ftp())
        file = try arguments.operands.first.map { try Document.workout(in: InputFile(path: $0)) }
        capture = try arguments["replay"].map { try Document.capture(in: InputFile(path: $0)) }
        road = try arguments["route"].map { try Document.route(in: InputFile(path: $0)) }
        let hasEnd = file.map { Timeline($0.workout).entries.allSatisfy { $0.step.seconds != nil } } ?? (road != nil)
        if arguments["speed"] == "max", !hasEnd, seconds == nil, capture == nil, !arguments.has("resume") {
            throw WrongUsage("At --speed max this ride would never end. Add --for SECONDS.")
        }
    }

    func run() throws {
        let running = try RunningHub(arguments, takesAnyFreePort: true)
        let hub = running.hub
        if arguments.has("device") { hub.useOnlyDevices(named: arguments.all("device")) }
        var warnings = (file?.warnings ?? []) + (capture?.warnings ?? []) + (road?.warnings ?? [])
        if arguments.has("resume") { try resume(on: running) } else { warnings += try begin(on: running) }
        for warning in warnings { Console.note("Warning: \(warning)") }
        guard let ticket = hub.snapshot.ticket else { return }
        try running.start()

        let view = TerminalView(hub: hub)
        while hub.snapshot.ticket?.id == ticket.id, !running.signals.wait(seconds: hub.isRacing ? 0.01 : 0.2) {
            view.update()
        }
        if hub.snapshot.ticket != nil { try? hub.send(.finish) }
        view.close()
        try running.stop()

        guard let entry = try running.logbook.store.activityEntry(ticket.id, for: ticket.personID) else {
            throw Problem("Nothing was saved: the ride never began, or was discarded.")
        }
        let (activity, workout) = try running.logbook.store.activity(of: entry)
        let result = Logbook.testResult(of: activity, workout: workout)
        if case .failure(let reason) = result { Console.note("The test gives no FTP. \(reason)") }
        let tested = try? result?.get()
        let offer = tested.map {
            "\nThe test gives an FTP of \($0)."
                + (entry.header.origin.isReal ? " Accept it on the ride's page in the history." : "")
        }
        arguments.report(
            entry.header.json(entry.summary, warnings: warnings).merging(["suggested_ftp_w": tested?.value]),
            entry.header.line(entry.summary) + (offer ?? ""))
        running.dispatcher.deliver(fetchingPlans: false)
    }

    private func begin(on running: RunningHub) throws -> [String] {
        var warnings: [String] = []
        if let saved = running.interruptedRide {
            running.hub.file(saved)
            warnings.append(
                "An interrupted ride was put into the history as it was. Next time, --resume goes on with it.")
        }
        var order = RideOrder(person: running.logbook.person, workout: file?.workout)
        (order.ftp, order.replay, order.endsWithWorkout, order.endsAfterSeconds) = (ftp, capture, true, seconds)
        if let route = road?.route {
            try running.logbook.add(route)
            order.course = try running.logbook.course(
                route.id, simulated: arguments.has("simulate"), onAutopilot: false
            ).map { (route.id, $0) }
        }
        try running.hub.open(order)
        if running.hub.snapshot.ticket?.ftp == nil {
            warnings.append(
                "No FTP is known, so targets assume \(Person.assumedFTP) and there is no TSS. Give one with --ftp.")
        }
        return warnings
    }

    private func resume(on running: RunningHub) throws {
        guard var saved = running.interruptedRide else {
            throw Problem(
                "There is no interrupted ride in \(running.logbook.store.folder.url.path). Leave out --resume.")
        }
        guard saved.ticket.origin == .simulated || !arguments.has("simulate") else {
            throw Problem("The interrupted ride was on a real bike. Leave out --simulate to go on with it.")
        }
        saved.plan.endsWithWorkout = true
        saved.plan.endsAfterSeconds = seconds.map { saved.recording.count + $0 } ?? saved.plan.endsAfterSeconds
        try running.hub.restore(saved)
        try running.hub.send(.standBy)
    }
}
