import Quantities
import Routes
import Sensors
import Workouts

extension RideEngine {
    public var snapshot: RideSnapshot {
        var snapshot = RideSnapshot()
        for metric in Metric.allCases {
            snapshot.values[metric] = sources.value(metric, at: now)
            snapshot.sources[metric] = sources.source(of: metric, at: now)
        }
        snapshot.smoothedPower = snapshot.values[.power].map { recentPower.mean ?? $0 }
        snapshot.trainer = steering.map { path, controller in
            let isERG = if case .power = load { true } else { false }
            return RideSnapshot.Trainer(
                protocolName: path.name, state: controller.state, abilities: controller.abilities,
                load: controller.abilities.fitting(load), hasLetGo: governor.relief == .letGo,
                isEasingIn: isERG && governor.relief != .none,
                isMatchingMeter: isERG && sources.isPowerFromSeparateMeter(at: now))
        }
        if let ride { describe(ride, in: &snapshot) }
        return snapshot
    }

    /// Every source that gives the metric now, best first.
    public func candidates(for metric: Metric) -> [(source: SourceID, value: Double)] {
        sources.candidates(for: metric, at: now)
    }

    private func describe(_ ride: Ride, in snapshot: inout RideSnapshot) {
        switch ride.phase {
        case .ready: snapshot.state = .ready
        case .riding: snapshot.state = .riding
        case .paused(let reason): (snapshot.state, snapshot.pauseReason) = (.paused, reason)
        }
        let position = ride.progress.position
        snapshot.title = ride.plan.title
        if let course = ride.plan.course, let journey = ride.progress.journey {
            snapshot.road = RideSnapshot.Road(course: course, journey: journey, gear: ride.progress.trainer.gear)
            snapshot.values[.speed] = ride.phase == .riding ? journey.speed : 0
        }
        snapshot.ftp = ride.plan.ftp
        snapshot.elapsedSeconds = ride.recording.count
        snapshot.secondsLeft = position.secondsLeft(in: ride.timeline)
        snapshot.metres = ride.progress.centimetres.map { Double($0) / 100 }
        snapshot.kilocalories = ride.progress.calories.map { Double($0) / 1000 }
        snapshot.target = ride.target
        snapshot.step = ride.view(ofStep: position.index)
        snapshot.nextStep = ride.view(ofStep: position.index + 1)
        snapshot.stepCount = ride.timeline.entries.count
        snapshot.scalePercent = ride.progress.scalePercent
        snapshot.setting = ride.progress.trainer
        snapshot.canUndo = ride.canUndo(at: now)
        snapshot.isTestOver =
            ride.plan.workout?.test.map { test in
                !ride.timeline.entries[position.index...].contains { test.measures($0.step) }
            } ?? false
        if let time = position.entry(in: ride.timeline).map({ $0.start + position.offset }) {
            let due = ride.timeline.cues.filter {
                $0.at <= time + 0.001 && time < $0.at + $0.seconds && !$0.text.isEmpty
            }
            // Authors split one long sentence over cues with the same time; a later cue replaces them.
            snapshot.cues = due.filter { $0.at == due.last?.at }.map(\.text)
        }
        let isSteered = snapshot.trainer.map { $0.abilities.powerRange != nil && $0.state != .unanswered } ?? false
        if !isSteered || snapshot.setting.mode != .erg, snapshot.values[.power] != nil {
            snapshot.suggestedCadence = ride.target.flatMap(guide.cadence)
        }
    }
}

extension Ride {
    /// The present step from where the rider is, or a later one from its start.
    public func view(ofStep index: Int) -> RideSnapshot.StepView? {
        guard let step = timeline.entries[safe: index]?.step else { return nil }
        let position = progress.position
        let isPresent = index == position.index
        return RideSnapshot.StepView(
            index: index, step: step,
            seconds: isPresent ? position.remaining : position.seconds(ofLaterStep: index, in: timeline),
            fromPower: isPresent ? target : power(of: step, at: 0), toPower: power(of: step, at: 1))
    }

    public var stepsAhead: [RideSnapshot.StepView] {
        timeline.entries.indices.dropFirst(progress.position.index).compactMap(view)
    }
}
