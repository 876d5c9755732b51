import LiveRide
import Quantities
import Riding
import Sensors
import TextFormats

/// The one thing that the rider most needs to know now.
struct RideStatus {
    private let hub: HubSnapshot
    private var ride: RideSnapshot { hub.ride }
    private var words: SportWords { ride.sport.words }

    init(_ hub: HubSnapshot) {
        self.hub = hub
    }

    var text: String {
        if let problem = hub.storageProblem {
            return "Not saving! The ride goes on in memory; keep paincave running. \(problem.message)"
        }
        if let prompt {
            return ride.pauseReason == nil || prompt.kind == .atFinish ? prompt.text : "Paused. \(prompt.text)"
        }
        // A device that is missing says more than that there is no signal.
        if let pause = ride.pauseReason, pause != .noSignal {
            return text(of: pause)
        }
        if ride.values[.power] == nil, let news = missingDevice ?? lackOfMachine {
            return news
        }
        if ride.state == .ready {
            return machineQuestion ?? programNews ?? startAdvice
        }
        return ride.pauseReason.map(text) ?? trainerNews ?? workoutNews ?? missingDevice ?? ""
    }

    /// Nil while something else matters more. An app is often paired before the start, or in a pause.
    var prompt: RidePrompt? {
        guard let prompt = RidePrompt(hub), hub.storageProblem == nil, ride.pauseReason != .interrupted else {
            return nil
        }
        guard prompt.kind != .atFinish else { return prompt }
        guard missingDevice ?? lackOfMachine == nil, ride.trainer?.hasLetGo != true else { return nil }
        guard prompt.kind == .watchElsewhere else { return prompt }

        // That one may stand for a whole ride.
        guard ride.state == .riding, trainerNews == nil, workoutNews == nil else { return nil }
        return prompt
    }

    // MARK: Before the start

    private var machineQuestion: String? {
        hub.machine?.search == .mustPick ? "Which machine are you on?" : nil
    }

    private var lackOfMachine: String? {
        switch hub.machine?.search {
        case .allAsleep: hub.devices.lazy.compactMap(hub.radioProblem).first ?? "Wake your machine to begin."
        case .allTaken: "Every machine for this workout is taken."
        case .mustPick: machineQuestion
        case .waitingForStart, nil: nil
        }
    }

    private var programNews: String? {
        guard hub.machine?.programming == .sending else { return nil }
        return "Sending the workout to the PM5…"
    }

    private var startAdvice: String {
        if let names = hub.ridersAwaited?.filter({ $0 != hub.person.name }), !names.isEmpty {
            return "It begins when all are \(words.moving). Waiting for \(names.joined(separator: " and "))."
        }
        return "\(programResult)Start \(words.moving) to begin."
    }

    private var programResult: String {
        switch hub.machine?.programming {
        case .loaded where hub.machine?.isProgramOnePiece == true: "The PM5 has it as one piece. "
        case .loaded: "The PM5 has the workout. "
        case .loadedWithoutTargets: "The PM5 has it, without targets. "
        case .failed: "The PM5 did not take the workout; this screen has it. "
        case .notSent: "The PM5 was not sent the workout; this screen has it. "
        case .sending, nil: ""
        }
    }

    // MARK: On the way

    private func text(of pause: PauseReason) -> String {
        switch pause {
        case .byHand: "Paused."
        case .notPedalling: "Paused. \(words.move.capitalized) to go on."
        case .noSignal: "Paused: no signal for five minutes. \(words.move.capitalized) to go on."
        case .interrupted: "The ride was interrupted, and is safe. Resume when you are ready."
        }
    }

    private var trainerNews: String? {
        guard let trainer = ride.trainer else { return nil }
        if trainer.hasLetGo {
            return "Cadence dropped, so the resistance is off. Spin up to go on."
        }
        if trainer.state == .unanswered {
            return "The trainer is not answering. Hold the target with your gears."
        }
        if trainer.state == .takenByAnotherApp {
            return "Another app has taken the trainer. Close it, then pause and resume."
        }
        return trainer.isEasingIn ? "Easing back in…" : nil
    }

    private var workoutNews: String? {
        if ride.lacksHeartRate {
            return "No heart rate to go by, so the target does not rise. Check the strap."
        }
        if ride.isTestOver {
            return "The test is over. Cool down, then finish to see its result."
        }
        return ride.isWorkoutComplete ? "Workout complete. \(words.verb.capitalized) on, or finish." : nil
    }

    /// Only one that this ride needs.
    private var missingDevice: String? {
        guard let machine = hub.machine else { return nil }
        guard !hub.devices.isEmpty else { return "No bike is chosen yet." }
        guard let missing = machine.missing else { return nil }
        return hub.radioProblem(for: missing) ?? "Looking for \(missing.name.singleLine)…"
    }
}
