import Activities
import Quantities
import Routes
import Workouts

/// Puts a ride into the terms that screens show.
struct RideDescriber {
    /// A sum of fractional steps may fall just short of a cue's time.
    private static let cueToleranceSeconds = 0.001

    let ride: Ride

    var stepsAhead: [RideSnapshot.StepView] {
        ride.timeline.entries.indices.dropFirst(ride.progress.position.index).compactMap(view(ofStep:))
    }

    /// Fills in the part of a snapshot that the devices have no say in.
    func describe(in snapshot: inout RideSnapshot, at now: Instant) {
        describePhase(in: &snapshot)
        describeTotals(in: &snapshot)
        describeWorkout(in: &snapshot)
        describeRoad(in: &snapshot)
        snapshot.title = ride.plan.title
        snapshot.sport = ride.plan.sport
        snapshot.dragFactor = snapshot.dragFactor ?? ride.progress.dragFactor
        snapshot.isOnErg = snapshot.isOnErg || snapshot.dragFactor != nil || ride.plan.sport.isStroked
        snapshot.ftp = ride.plan.ftp
        snapshot.setting = ride.progress.trainer
        snapshot.changeToUndo = ride.changeToUndo(at: now)
    }

    private func describePhase(in snapshot: inout RideSnapshot) {
        switch ride.phase {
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
        snapshot.elapsedSeconds = ride.recording.count
        snapshot.metres = ride.progress.centimetres.map(Channel.centimetres.measurement(fromStored:))
        snapshot.kilocalories = ride.progress.calories.map(Channel.calories.measurement(fromStored:))
        snapshot.meanPower = ride.figures.meanPower
        snapshot.lapMeanPower = ride.figures.meanPower(ofLap: ride.progress.lap)
        snapshot.lapNumber = ride.progress.lap + 1
        snapshot.wPrimeJoules = ride.figures.wPrimeJoules
    }

    private func describeWorkout(in snapshot: inout RideSnapshot) {
        let position = ride.progress.position
        snapshot.secondsLeft = secondsLeft
        snapshot.target = ride.target
        snapshot.step = view(ofStep: position.index)
        snapshot.nextStep = view(ofStep: position.index + 1)
        snapshot.lastPace = ride.step?.isTimedRest == true ? paceOfStepBefore : nil
        snapshot.stepCount = ride.timeline.entries.count
        snapshot.pieceNumber = ride.timeline.entries.prefix(position.index + 1).count { !$0.step.isTimedRest }
        snapshot.pieceCount = ride.timeline.entries.count { !$0.step.isTimedRest }
        snapshot.scalePercent = ride.progress.scalePercent
        snapshot.rounds = ride.plan.workout?.blocks.rounds(atStep: position.index) ?? []
        snapshot.effortToBeat = ride.plan.effortToBeat
        snapshot.cues = presentCues
        snapshot.isTestOver = isTestOver
        snapshot.lacksHeartRate = ride.hold.isBlind
    }

    /// On a road the distance is not the machine's.
    private var paceOfStepBefore: ErgPace? {
        let steps = ride.recording[.step]
        let index = ride.progress.position.index - 1
        guard ride.plan.course == nil, let last = steps.lastIndex(of: index) else { return nil }

        let first = steps[..<last].lastIndex { $0 != index }.map { $0 + 1 } ?? 0
        return ride.recording.meanPace(over: first..<last + 1, in: ride.plan.sport)
    }

    private var secondsLeft: Double? {
        let position = ride.progress.position
        guard ride.timeline.hasGoals, ride.step != nil else { return position.secondsLeft(in: ride.timeline) }
        return stepsAhead.compactMap(\.likelySeconds).reduce(0, +)
    }

    /// On a road the speed is the one that its physics give, whatever the bike says.
    private func describeRoad(in snapshot: inout RideSnapshot) {
        guard let course = ride.plan.course, let journey = ride.progress.journey else { return }
        snapshot.road = RideSnapshot.Road(
            course: course,
            journey: journey,
            outing: ride.plan.outing,
            physics: ride.plan.kit.physics,
            gear: ride.progress.trainer.gear
        )
        snapshot.values[.speed] = ride.roadSpeed
    }

    private func view(ofStep index: Int) -> RideSnapshot.StepView? {
        guard let step = ride.timeline.entries[safe: index]?.step else { return nil }
        let position = ride.progress.position
        let isPresent = index == position.index
        let seconds = isPresent ? position.remaining : position.seconds(ofLaterStep: index, in: ride.timeline)
        let done = isPresent ? position.progress(in: ride.timeline) : 0
        let scale = Double(ride.progress.scalePercent) / 100
        let likelyWhole = ride.timeline.likelySeconds(of: step, ftp: ride.plan.ftp, scale: scale)
        return RideSnapshot.StepView(
            index: index,
            step: step,
            seconds: seconds,
            goal: isPresent ? position.goalLeft(in: ride.timeline) : step.goal,
            likelySeconds: seconds ?? likelyWhole.map { ($0 * (1 - done)).rounded() },
            pace: isPresent && step.isByHeartRate ? paceOfTarget : ride.pace(of: step, at: done),
            heartRate: ride.heartRate(of: step, at: done),
            lastHeartRate: ride.heartRate(of: step, at: 1),
            fromPower: isPresent ? ride.target : ride.likelyPower(of: step, at: 0),
            toPower: isPresent && step.isByHeartRate ? ride.target : ride.likelyPower(of: step, at: 1)
        )
    }

    private var paceOfTarget: ErgPace? {
        ride.target.flatMap { ErgPace(watts: Double($0.value)) }
    }

    private var presentCues: [String] {
        guard let entry = ride.progress.position.entry(in: ride.timeline) else { return [] }
        let time = entry.start + ride.progress.position.offset
        let due = ride.timeline.cues.filter { cue in
            let hasBegun = cue.at <= time + Self.cueToleranceSeconds
            let hasEnded = time >= cue.at + cue.seconds
            return hasBegun && !hasEnded && !cue.text.isEmpty
        }
        // Authors split one long sentence over cues with the same time; a later cue replaces them.
        guard let latest = due.last else { return [] }
        return due.filter { $0.at == latest.at }.map(\.text)
    }

    private var isTestOver: Bool {
        guard let test = ride.plan.workout?.test else { return false }
        let ahead = ride.timeline.entries.dropFirst(ride.progress.position.index)
        return !ahead.contains { test.measures($0.step) }
    }
}

extension Ride {
    /// The present step and all those after it.
    public var stepsAhead: [RideSnapshot.StepView] { RideDescriber(ride: self).stepsAhead }
}
