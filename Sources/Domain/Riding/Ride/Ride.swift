import Activities
import Quantities
import Routes
import Sensors
import Workouts

public enum PauseReason: String, Sendable {
    case byHand = "by_hand"
    case notPedalling = "not_pedalling"
    case noSignal = "no_signal"
    /// The computer slept, or the program was stopped.
    case interrupted

    var endsWithPedalling: Bool { self == .notPedalling || self == .noSignal }
}

/// The ride's clock and its place in the workout. It records whole seconds; a pause drops the part-second before it.
public struct Ride: Sendable {
    public enum Phase: Equatable, Sendable {
        case ready, riding
        case paused(PauseReason)
    }

    public static let scaleRange = 50...150
    private static let secondsStillToPause = 3.0
    private static let secondsToStartPedalling = 10.0
    private static let secondsWithoutSignalToPause = 300.0
    private static let secondsToUndo = 15.0
    private static let secondsToGiveUp = 60.0

    public let plan: RidePlan
    public let timeline: Timeline
    /// When the ride was set up.
    public let origin: Instant
    public private(set) var phase: Phase
    public internal(set) var progress: RideProgress
    public private(set) var recording: Recording
    private var secondBegan = Instant.zero
    private var nextSampleTime = 0
    private var pausesAt = Instant.zero
    private var lastSignal: Instant?
    private var secondsFailing = 0
    private var stoppedAt: Instant?
    private var rowsBeforeRun = 0
    private var undo: (position: Position, until: Instant)?

    init(plan: RidePlan, origin: Instant, resuming saved: SavedRide? = nil) {
        self.plan = plan
        self.origin = origin
        timeline = Timeline(plan.workout)
        progress =
            saved?.progress ?? RideProgress(position: Position(in: timeline), journey: plan.course.map(Journey.init))
        recording = saved?.recording ?? Recording()
        phase = saved == nil ? .ready : .paused(.interrupted)
    }

    public var step: Step? { progress.position.entry(in: timeline)?.step }

    public var target: Watts? { step.flatMap { power(of: $0, at: progress.position.progress(in: timeline)) } }

    public func power(of step: Step, at part: Double) -> Watts? {
        timeline.power(of: step, at: part, ftp: plan.ftp, scale: Double(progress.scalePercent) / 100)
    }

    /// A workout's own slope comes before the road's.
    var trainerGradePercent: Double {
        guard let course = plan.course, let journey = progress.journey else {
            return progress.trainer.gradePercent + (targetGrade ?? 0)
        }
        let felt = journey.grade(on: course) * Double(plan.kit.difficultyPercent ?? Kit.usualDifficultyPercent) / 100
        return
            (plan.kit.physics.grade(targetGrade.map { $0 / 100 } ?? felt, gearedBy: progress.trainer.gearRatio) * 100)
            .rounded(places: 1)
    }

    private var targetGrade: Double? {
        step?.target.flatMap { $0.unit == .grade ? $0.value(at: progress.position.progress(in: timeline)) : nil }
    }

    public var isOver: Bool {
        (plan.endsWithWorkout && (plan.workout == nil ? progress.journey?.finishSeconds != nil : step == nil))
            || recording.count >= plan.endsAfterSeconds ?? .max
    }

    func canUndo(at now: Instant) -> Bool { undo.map { now < $0.until } ?? false }

    /// Called on every tick. Returns the second that this tick completed, if any.
    mutating func tick(at now: Instant, sources: inout SourceTable) -> Sample? {
        progress.clockMilliseconds = now.milliseconds - origin.milliseconds
        let effort = [Metric.power, .cadence].compactMap { sources.value($0, at: now) }
        let isPedalling = effort.isEmpty ? nil : effort.contains { $0 > 0 }
        switch phase {
        case .ready: if isPedalling == true { run(from: now, grace: Self.secondsStillToPause) }
        case .paused(let reason):
            watchStop(at: now)
            if isPedalling == true, reason.endsWithPedalling { run(from: now, grace: Self.secondsStillToPause) }
        case .riding:
            let sample = now.seconds(since: secondBegan) >= 1 ? record(sources.takeSecond(at: now), at: now) : nil
            watchPedals(isPedalling, at: now)
            if let sample { watchTest(sample) }
            if phase == .paused(.notPedalling) { stoppedAt = now }
            return sample
        }
        sources.startSecond()
        return nil
    }

    /// `now` is the last tick, so that the ride's seconds always end on a tick.
    mutating func handle(_ command: RideCommand, at now: Instant) {
        switch command {
        case .pause: if phase != .ready { phase = .paused(.byHand) }
        case .resume: if phase != .riding { run(from: now, grace: Self.secondsToStartPedalling) }
        case .standBy: if case .paused = phase { phase = .paused(.notPedalling) }
        case .skip: if step != nil { move(to: progress.position.index + 1, at: now) }
        // As on a music player: to the start of this step, or from there to the one before.
        case .back: move(to: progress.position.index - (progress.position.offset < 5 ? 1 : 0), at: now)
        case .undo:
            if let undo, canUndo(at: now) { setPosition(undo.position) }
            undo = nil
        case .extend(let step):
            undo = (progress.position, now.adding(seconds: Self.secondsToUndo))
            progress.position.addMinute(to: step ?? progress.position.index, in: timeline)
        case .scale(let percent):
            let change = percent.clamped(to: -100...100)
            progress.scalePercent = (progress.scalePercent + change).clamped(to: Self.scaleRange)
        case .mode(let mode): progress.trainer.mode = mode
        case .adjust(let notches): progress.trainer.adjust(by: notches, isOnRoad: plan.course != nil)
        case .steer(let steering): if let course = plan.course { progress.journey?.steer(steering, on: course) }
        case .prefer, .finish: break
        }
    }

    /// Takes back the power that a bike went on showing after its last stroke. Returns the samples that changed.
    mutating func endEffort(at end: Instant) -> [Sample] {
        let excess = phase == .riding ? max(0, secondBegan.seconds(since: end)) : 0
        let first = max(recording.count - Int(rounding: excess.rounded(.up)), rowsBeforeRun)
        for row in first..<recording.count {
            let ridden = (Double(recording.count - row) - excess).clamped(to: 0...1)
            for channel in [Channel.power, .cadence] where channel == .power || ridden == 0 {
                recording.set(channel, at: row, to: recording[channel][row].map { Int(rounding: Double($0) * ridden) })
            }
        }
        return recording.samples(from: first)
    }

    mutating func interrupt() {
        if phase != .ready { phase = .paused(.interrupted) }
        undo = nil
    }

    private mutating func run(from now: Instant, grace: Double) {
        let clock = now.milliseconds - origin.milliseconds
        let began = progress.beganAtMilliseconds ?? clock
        progress.beganAtMilliseconds = began
        // At least one second is left out, so that even the shortest pause shows in the recording.
        let earliest = recording.count == 0 ? 0 : recording.time(at: recording.count - 1) + 2
        nextSampleTime = max(earliest, (clock - began) / 1000)
        (stoppedAt, rowsBeforeRun) = (nil, recording.count)
        (phase, secondBegan, pausesAt, lastSignal) = (.riding, now, now.adding(seconds: grace), nil)
    }

    /// With no reading at all the link may be down and the rider still working, so the ride goes on.
    private mutating func watchPedals(_ isPedalling: Bool?, at now: Instant) {
        if isPedalling != nil { lastSignal = now }
        // Coasting is riding.
        if isPedalling == true || progress.journey?.speed ?? 0 > 1.5 {
            pausesAt = now.adding(seconds: Self.secondsStillToPause)
        } else if isPedalling == nil || target == Watts(0) {
            pausesAt = max(pausesAt, now.adding(seconds: Self.secondsStillToPause))
        }
        if now >= pausesAt { phase = .paused(.notPedalling) }
        if let lastSignal, now.seconds(since: lastSignal) >= Self.secondsWithoutSignalToPause {
            phase = .paused(.noSignal)
        }
    }

    /// A ramp test is over after ten seconds in a row well under the target. A dropout proves nothing.
    private mutating func watchTest(_ sample: Sample) {
        guard plan.workout?.test == .ramp, let watts = sample.values[.power], let target = sample.values[.targetPower]
        else { return }
        secondsFailing = Double(watts) < 0.85 * Double(target) ? secondsFailing + 1 : 0
        if secondsFailing >= 10 { endTest(at: secondBegan) }
    }

    /// Any stop ends a ramp. Twenty minutes survive a drink, or a wait before they begin in earnest.
    private mutating func watchStop(at now: Instant) {
        guard phase == .paused(.notPedalling), let stoppedAt else { return }
        let hasGivenUp = min(now.seconds(since: stoppedAt), progress.position.offset) >= Self.secondsToGiveUp
        guard plan.workout?.test == .ramp || hasGivenUp else { return }
        self.stoppedAt = nil
        endTest(at: now)
    }

    /// Goes on to the cool-down. A ramp's first minutes are spared, because that is when riders find their gear.
    private mutating func endTest(at now: Instant) {
        let index = progress.position.index
        guard let test = plan.workout?.test, let step, test.measures(step),
            test != .ramp || timeline.entries[..<index].count(where: { test.measures($0.step) }) >= 3
        else { return }
        move(
            to: timeline.entries[index...].firstIndex { !test.measures($0.step) } ?? timeline.entries.count,
            at: now)
        secondsFailing = 0
    }

    private mutating func record(_ second: MeasuredSecond, at now: Instant) -> Sample {
        func whole(_ value: Double?, times scale: Double = 1) -> Int? { value.map { Int(rounding: $0 * scale) } }
        if let course = plan.course {
            progress.journey?.rideOneSecond(
                on: course, watts: second.values[.power]?.rounded() ?? 0, physics: plan.kit.physics)
            progress.centimetres = whole(progress.journey?.metres, times: 100)
        } else if let added = whole(second.metres, times: 100) {
            progress.centimetres = (progress.centimetres ?? 0) + added
        }
        let position = plan.course.flatMap { progress.journey?.position(on: $0) }
        if let added = whole(second.kilocalories, times: 1000) {
            progress.calories = (progress.calories ?? 0) + added
        }
        progress.hasEstimatedPower = progress.hasEstimatedPower || second.isPowerEstimated
        let sample = Sample(
            [
                .time: nextSampleTime, .power: whole(second.values[.power]), .cadence: whole(second.values[.cadence]),
                .heartRate: whole(second.values[.heartRate]),
                .millimetresPerSecond: whole(progress.journey?.speed ?? second.values[.speed], times: 1000),
                .latitude: whole(position?.place?.latitude, times: Channel.semicirclesPerDegree),
                .longitude: whole(position?.place?.longitude, times: Channel.semicirclesPerDegree),
                .altitude: whole(position?.elevation, times: 5),
                .centimetres: progress.centimetres, .calories: progress.calories, .targetPower: target?.value,
                .lap: progress.lap, .step: step.map { _ in progress.position.index },
            ], beatIntervals: second.beatIntervalSeconds.map { Int(rounding: $0 * 1000) })
        recording.append(sample)
        (nextSampleTime, secondBegan) = (nextSampleTime + 1, now)
        var next = progress.position
        next.advanceOneSecond(in: timeline)
        setPosition(next)
        return sample
    }

    private mutating func move(to index: Int, at now: Instant) {
        guard !timeline.entries.isEmpty else { return }
        undo = (progress.position, now.adding(seconds: Self.secondsToUndo))
        progress.position.enter(index, in: timeline)
        progress.lap += 1
    }

    private mutating func setPosition(_ position: Position) {
        if position.index != progress.position.index { progress.lap += 1 }
        progress.position = position
    }
}
