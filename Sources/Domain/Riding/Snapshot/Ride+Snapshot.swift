import Activities
import Quantities
import Routes
import Workouts

extension Ride {
    /// A sum of fractional steps may fall just short of a cue's time.
    private static let cueToleranceSeconds = 0.001

    /// The present step and all those after it.
    public var stepsAhead: [RideSnapshot.StepView] {
        timeline.entries.indices.dropFirst(progress.position.index).compactMap(view(ofStep:))
    }

    /// Fills in the part of a snapshot that the devices have no say in.
    func describe(in snapshot: inout RideSnapshot, at now: Instant) {
        describePhase(in: &snapshot)
        describeTotals(in: &snapshot)
        describeWorkout(in: &snapshot)
        describeRoad(in: &snapshot)
        snapshot.title = plan.title
        snapshot.ftp = plan.ftp
        snapshot.setting = progress.trainer
        snapshot.canUndo = canUndo(at: now)
    }

    private func describePhase(in snapshot: inout RideSnapshot) {
        switch phase {
        case .ready:
            snapshot.state = .ready
        case .riding:
            snapshot.state = .riding
        case .paused(let reason):
            snapshot.state = .paused
            snapshot.pauseReason = reason
        }
    }

    private func describeTotals(in snapshot: inout RideSnapshot) {
        snapshot.elapsedSeconds = recording.count
        snapshot.metres = progress.centimetres.map(Channel.centimetres.measurement(fromStored:))
        snapshot.kilocalories = progress.calories.map(Channel.calories.measurement(fromStored:))
    }

    private func describeWorkout(in snapshot: inout RideSnapshot) {
        let position = progress.position
        snapshot.secondsLeft = position.secondsLeft(in: timeline)
        snapshot.target = target
        snapshot.step = view(ofStep: position.index)
        snapshot.nextStep = view(ofStep: position.index + 1)
        snapshot.stepCount = timeline.entries.count
        snapshot.scalePercent = progress.scalePercent
        snapshot.cues = presentCues
        snapshot.isTestOver = isTestOver
    }

    /// On a road the speed is the one that its physics give, whatever the bike says.
    private func describeRoad(in snapshot: inout RideSnapshot) {
        guard let course = plan.course, let journey = progress.journey else { return }
        snapshot.road = RideSnapshot.Road(course: course, journey: journey, gear: progress.trainer.gear)
        snapshot.values[.speed] = phase == .riding ? journey.speed : 0
    }

    private func view(ofStep index: Int) -> RideSnapshot.StepView? {
        guard let step = timeline.entries[safe: index]?.step else { return nil }
        let position = progress.position
        let isPresent = index == position.index
        return RideSnapshot.StepView(
            index: index,
            step: step,
            seconds: isPresent ? position.remaining : position.seconds(ofLaterStep: index, in: timeline),
            fromPower: isPresent ? target : power(of: step, at: 0),
            toPower: power(of: step, at: 1)
        )
    }

    private var presentCues: [String] {
        guard let entry = progress.position.entry(in: timeline) else { return [] }
        let time = entry.start + progress.position.offset
        let due = timeline.cues.filter { cue in
            let hasBegun = cue.at <= time + Self.cueToleranceSeconds
            let hasEnded = time >= cue.at + cue.seconds
            return hasBegun && !hasEnded && !cue.text.isEmpty
        }
        // Authors split one long sentence over cues with the same time; a later cue replaces them.
        guard let latest = due.last else { return [] }
        return due.filter { $0.at == latest.at }.map(\.text)
    }

    private var isTestOver: Bool {
        guard let test = plan.workout?.test else { return false }
        let ahead = timeline.entries.dropFirst(progress.position.index)
        return !ahead.contains { test.measures($0.step) }
    }
}
