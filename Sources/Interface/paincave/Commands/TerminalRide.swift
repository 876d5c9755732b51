import Activities
import Exchange
import LiveRide
import Logbook
import PaincaveKit
import People
import Planning
import Quantities
import Riding
import Routes
import TextFormats
import WebApp
import Workouts

extension Command {
    static let ride = Command(
        name: "ride",
        operands: ["[WORKOUT]"],
        summary: "Ride a workout file, or freely, with a live view in the terminal",
        options: TerminalRide.options + RunningHub.options,
        action: { try TerminalRide($0).run() }
    )
}

/// One ride, from its files to its result. It asks nothing.
private struct TerminalRide {
    static let options = [
        Option("device", "NAME", help: "Use the device whose name contains this, or is at HOST:PORT; may be repeated"),
        Option("ftp", "W", help: "Use this FTP for the ride"),
        Option("for", "SECONDS", help: "Finish after this much riding"),
        Option("route", "FILE", help: "Ride along a GPX, TCX or FIT course, or an old outdoor ride"),
        .terrain,
        Option("replay", "CAPTURE", help: "Ride recorded packets again"),
        Option("resume", help: "Go on with an interrupted ride"),
    ]

    private let arguments: Arguments
    private let seconds: Int?
    private let ftp: Watts?
    private let workoutFile: WorkoutFile?
    private let capture: Capture?
    private let routeFile: RouteFile?
    private let heightFiles: [HGTFile]
    private let deviceNames: [String]
    private let trainerAddresses: [NetworkAddress]

    /// Everything that can be wrong with the request shows before a hub starts.
    init(_ arguments: Arguments) throws {
        let sourceCount = ["simulate", "replay", "device"].count(where: arguments.has)
        let resumesReplay = arguments.has("replay") && arguments.has("resume")
        guard sourceCount <= 1, !resumesReplay else {
            throw WrongUsage("Choose one of --device, --simulate and --replay. A replay cannot be resumed.")
        }
        self.arguments = arguments
        seconds = try arguments.whole("for", in: 1...Int(WorkoutLimits.seconds))
        ftp = try arguments.ftp()
        workoutFile = try arguments.operands.first.map { try ThisSystem.file(at: $0).workout() }
        capture = try arguments["replay"].map { try ThisSystem.file(at: $0).capture() }
        guard arguments.has("route") || !arguments.has("terrain") else {
            throw WrongUsage("--terrain gives heights to a route. Add --route FILE.")
        }
        let heights = try arguments.heightFiles()
        heightFiles = heights
        routeFile = try arguments["route"].map { try ThisSystem.file(at: $0).route(on: heights) }
        deviceNames = arguments.all("device").filter { !NetworkAddress.isHostAndPort($0) }
        trainerAddresses = try arguments.all("device").filter(NetworkAddress.isHostAndPort).map {
            try NetworkAddress(typed: $0)
        }
        if arguments["speed"] == "max", !endsByItself {
            throw WrongUsage("At --speed max this ride would never end. Add --for SECONDS.")
        }
    }

    func run() throws {
        let running = try RunningHub(arguments)
        let paincave = running.paincave
        if arguments.has("device") {
            try running.hub.useOnlyDevices(named: deviceNames, at: trainerAddresses)
        }
        var warnings = fileWarnings
        let rider: PersonID
        if arguments.has("resume") {
            rider = try resume(on: paincave)
        } else {
            rider = paincave.logbook.person.id
            warnings += try begin(on: paincave)
        }
        Console.warn(warnings)
        guard let ticket = running.hub.snapshot(of: .only(rider)).ticket else { return }

        try running.start(orAnyFreePort: true)
        follow(ticket, of: .only(rider), on: running)
        waitForOtherRiders(on: running)
        try running.stop()
        try reportResult(of: ticket, in: paincave.logbook.household, warnings: warnings)
        paincave.dispatcher.runRound(fetchingPlans: false)
        paincave.checkpoint()
    }

    private var endsByItself: Bool {
        if seconds != nil || capture != nil || arguments.has("resume") { return true }
        guard let workout = workoutFile?.workout else { return routeFile != nil }
        return Timeline(workout).entries.allSatisfy { $0.step.seconds != nil || $0.step.goal != nil }
    }

    private var fileWarnings: [String] {
        let lists = [workoutFile?.warnings, capture?.warnings, routeFile?.warnings]
        return lists.flatMap { $0 ?? [] }
    }

    /// Returns what to warn of.
    private func begin(on paincave: Paincave) throws -> [String] {
        var warnings: [String] = []
        // Someone else's stays in the journal, and is back when the hub next serves.
        for interrupted in paincave.interruptedRides where interrupted.ticket.rider.uid == paincave.logbook.person.uid {
            paincave.hub.file(interrupted)
            warnings.append(
                "An interrupted ride was put into the history as it was. Next time, --resume goes on with it."
            )
        }
        var command = StartRide()
        command.workout = workoutFile?.workout
        try heightFiles.forEach(paincave.logbook.places.add)
        command.courseID = try routeFile.map { try paincave.logbook.places.add($0.route) }
        command.ftp = ftp
        command.replay = capture
        command.endsWithWorkout = true
        command.endsAfterSeconds = seconds
        try paincave.hub.start(command, for: paincave.logbook)

        let snapshot = paincave.hub.snapshot
        if snapshot.ticket?.ftp == nil, let assumed = snapshot.ride.ftp {
            warnings.append("No FTP is known, so targets assume \(assumed) and there is no load. Give one with --ftp.")
        }
        return warnings
    }

    /// The person's own ride, or else the only one. Returns whose it is.
    private func resume(on paincave: Paincave) throws -> PersonID {
        let rides = paincave.interruptedRides
        let own = rides.first { $0.ticket.rider.uid == paincave.logbook.person.uid }
        guard own != nil || rides.count < 2 else {
            throw Problem("Several people's rides were interrupted. Say whose with --person.")
        }
        guard var ride = own ?? rides.first else {
            let folder = paincave.logbook.household.folder.url.path
            throw Problem("There is no interrupted ride in \(folder). Leave out --resume.")
        }
        guard ride.ticket.origin == .simulated || !arguments.has("simulate") else {
            throw Problem("The interrupted ride was on a real bike. Leave out --simulate to go on with it.")
        }
        ride.plan.endsWithWorkout = true
        if let seconds {
            ride.plan.endsAfterSeconds = ride.recording.count + seconds
        }
        try paincave.hub.restore(ride)
        let rider = try paincave.logbook.household.logbook(of: ride.ticket.rider).person.id
        try paincave.hub.send(.standBy, to: .only(rider))
        return rider
    }

    /// Shows the ride until it ends by itself, on a screen, or by Ctrl-C.
    private func follow(_ ticket: RideTicket, of ride: RideSelector, on running: RunningHub) {
        let hub = running.hub
        let secondsBetweenLooks = hub.pace == .flatOut ? 0.01 : 0.2
        let view = TerminalView(hub: hub, ride: ride)
        defer { view.close() }
        while hub.snapshot(of: ride).ticket?.id == ticket.id, !running.signals.wait(seconds: secondsBetweenLooks) {
            view.update()
        }
        // It fails only if the ride has ended already.
        try? hub.send(.finish, to: ride)
    }

    /// Someone may have started a ride of their own on the page meanwhile.
    private func waitForOtherRiders(on running: RunningHub) {
        var isAnyoneLeft: Bool { running.hub.snapshots.contains { $0.ride.elapsedSeconds > 0 } }
        guard isAnyoneLeft else { return }

        Console.note("Your ride is over. paincave runs until the others have finished, or until Ctrl-C.")
        while isAnyoneLeft, !running.signals.wait(seconds: 1) {}
    }

    private func reportResult(of ticket: RideTicket, in household: Household, warnings earlier: [String]) throws {
        var warnings = earlier
        let history = try household.logbook(of: ticket.rider).history
        guard try history.has(ticket.id) else {
            throw Problem("Nothing was saved: the ride never began, or was discarded.")
        }
        let detail = try history.detail(ticket.id)

        var text = detail.entry.line
        var testedFTP: Watts?
        switch detail.testResult {
        case .ftp(let ftp):
            testedFTP = ftp
            text += "\nThe test gives an FTP of \(ftp)."
            if let doubt = detail.testDoubt {
                text += " \(doubt.caution)"
                warnings.append(doubt.caution)
            }
            if ticket.origin.isReal {
                text += " Accept it on the ride's page in the history."
            }
        case .tooShort(let test):
            Console.note("The test gives no FTP. \(test.whatItNeeds)")
        case nil:
            break
        }
        let json = detail.entry.header.json(summary: detail.entry.summary, warnings: warnings)
        arguments.report(json: json.merging(["suggested_ftp_w": testedFTP?.value]), text: text)
    }
}
