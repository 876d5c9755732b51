import Activities
import Quantities
import Routes
import Workouts

/// The ride's clock and its place in the workout. It records whole seconds; a pause drops the part-second before it.
public struct Ride: Sendable {
    /// Whether the timer runs.
    public enum Phase: Equatable, Sendable {
        /// Waiting for the first pedal stroke.
        case ready
        case riding
        case paused(PauseReason)
    }

    /// What `RideCommand.undo` can take back.
    public enum Change: Sendable {
        case skip
        case back
        case addedMinute
    }

    /// Where the rider was before a change that can still be taken back.
    private struct Undo {
        let change: Change
        let position: Position
        let expires: Instant
    }

    /// How far the rider can scale the workout's targets, in percent.
    public static let scaleRange = 50...150
    /// Enough to cross the range, and too little to overflow.
    private static let scaleChangeRange = -100...100
    private static let secondsToUndo = 15.0
    /// For this long into a step, going back leads to the one before.
    private static let secondsAtStartOfStep = 5.0

    public private(set) var plan: RidePlan
    /// Empty in a free ride.
    public private(set) var timeline: Timeline
    /// When the ride was set up.
    public let origin: Instant
    public private(set) var phase: Phase
    public private(set) var progress: RideProgress
    public private(set) var recording: Recording
    private(set) var figures: RunningFigures
    private(set) var hold = HeartRateHold()
    private var run = TimerRun()
    private var autoPause = AutoPause()
    private var testWatch: FTPTestWatch?
    private var undo: Undo?
    private var isWaitingForOthers: Bool

    init(plan: RidePlan, origin: Instant, resuming saved: SavedRide? = nil) {
        self.plan = plan
        self.origin = origin
        timeline = Timeline(plan.workout, doneAs: plan.sport)
        isWaitingForOthers = plan.waitsForOthers && saved == nil
        testWatch = plan.workout?.test.map(FTPTestWatch.init)
        if let saved {
            phase = .paused(.interrupted)
            progress = saved.progress
            recording = saved.recording
        } else {
            phase = .ready
            let journey = plan.course.map { Journey($0, outing: plan.outing) }
            progress = RideProgress(position: Position(in: timeline), journey: journey)
            recording = Recording()
        }
        figures = RunningFigures(of: recording, ftp: plan.ftp)
    }

    /// Nil in a free ride, and once the workout is over.
    public var step: Step? { progress.position.entry(in: timeline)?.step }

    /// The power that the workout asks for at this moment, if any.
    public var target: Watts? {
        guard let step else { return nil }
        if let heartRateAim {
            return plan.ftp * hold.share(toward: heartRateAim)
        }
        return power(of: step, at: progress.position.progress(in: timeline))
    }

    /// In metres a second, and zero while the timer stands. Nil if the ride is not on a road.
    var roadSpeed: Double? {
        guard let journey = progress.journey else { return nil }
        return phase == .riding ? journey.speed : 0
    }

    /// It has come to the end that its plan sets.
    public var isOver: Bool {
        if let limit = plan.endsAfterSeconds, recording.count >= limit {
            return true
        }
        guard plan.endsWithWorkout else { return false }
        if plan.workout != nil {
            return step == nil
        }
        return progress.journey?.finishSeconds != nil
    }

    /// What a step asks for at `part` (0 to 1) of its length, as the rider has scaled it.
    public func power(of step: Step, at part: Double) -> Watts? {
        timeline.power(of: step, at: part, ftp: plan.ftp, scale: Double(progress.scalePercent) / 100)
    }

    /// The same as a pace.
    public func pace(of step: Step, at part: Double) -> ErgPace? {
        timeline.pace(of: step, at: part, ftp: plan.ftp, scale: Double(progress.scalePercent) / 100)
    }

    mutating func changeSport(to sport: Sport, ftp: Watts, isAssumed: Bool) {
        guard phase == .ready else { return }
        plan.sport = sport
        plan.ftp = ftp
        plan.isFTPAssumed = isAssumed ? true : nil
        timeline = Timeline(plan.workout, doneAs: sport)
        figures = RunningFigures(of: recording, ftp: ftp)
    }

    func changeToUndo(at now: Instant) -> Change? {
        guard let undo, now < undo.expires else { return nil }
        return undo.change
    }

    // MARK: The clock

    /// Called on every tick. Returns the second that this tick completed, if any.
    mutating func tick(at now: Instant, sources: inout SourceTable) -> Sample? {
        progress.clockMilliseconds = clockMilliseconds(at: now)
        let pedals = Pedals(judgedBy: sources, at: now)
        guard phase == .riding else {
            if progress.clockMilliseconds.isMultiple(of: 1000) {
                figures.rest()
            }
            // A rower tells its first stroke's power only when that is over, and its first metres count toward a piece.
            let isFirstDrive = phase == .ready && plan.sport.isStroked && sources.hasCountedMetres
            tickWhileStopped(pedals: isFirstDrive ? .turning : pedals, at: now)
            let keepsFirstMetres = isFirstDrive && phase == .riding
            if !keepsFirstMetres {
                sources.startSecond()
            }
            return nil
        }

        let sample = run.isSecondOver(at: now) ? record(sources.takeSecond(at: now), at: now) : nil
        pauseIfStopped(pedals, at: now)
        if let sample, testWatch?.hasFailed(with: sample) == true {
            endTest(at: now)
        }
        return sample
    }

    /// Takes back the power that a bike went on showing after its last stroke. Returns the samples that changed.
    mutating func endEffort(at end: Instant) -> [Sample] {
        guard phase == .riding else { return [] }
        let secondsTooMany = max(0, run.secondBegan.seconds(since: end))
        return recording.removeEffort(fromLast: secondsTooMany, notBefore: run.firstRow)
    }

    /// The program has not run for a while.
    mutating func interrupt(until now: Instant) {
        if phase != .ready {
            phase = .paused(.interrupted)
        }
        undo = nil
        progress.clockMilliseconds = clockMilliseconds(at: now)
    }

    private func clockMilliseconds(at now: Instant) -> Int {
        now.milliseconds - origin.milliseconds
    }

    /// Ends an FTP test that the rider has given up, and starts the timer if pedalling may start it.
    private mutating func tickWhileStopped(pedals: Pedals, at now: Instant) {
        if phase == .paused(.notPedalling), testWatch?.hasGivenUp(standingAt: progress.position, at: now) == true {
            endTest(at: now)
        }
        if case .paused(let reason) = phase, !reason.endsWithPedalling {
            return
        }
        if pedals == .turning, !isWaitingForOthers {
            startTimer(at: now, graceSeconds: AutoPause.secondsStillToPause)
        }
    }

    private mutating func startTimer(at now: Instant, graceSeconds: Double) {
        let clock = clockMilliseconds(at: now)
        let began = progress.beganAtMilliseconds ?? clock
        progress.beganAtMilliseconds = began
        isWaitingForOthers = false

        let secondsSinceFirstStart = (clock - began) / 1000
        run = TimerRun(startingAt: now, secondsSinceFirstStart: secondsSinceFirstStart, after: recording)
        phase = .riding
        autoPause = AutoPause(from: now, graceSeconds: graceSeconds)
        testWatch?.noteStart()
        hold.notePause()
    }

    private mutating func pauseIfStopped(_ pedals: Pedals, at now: Instant) {
        let speed = progress.journey?.speed
        guard let reason = autoPause.reasonToPause(pedals: pedals, roadSpeed: speed, target: target, at: now) else {
            return
        }
        phase = .paused(reason)
        if reason == .notPedalling {
            testWatch?.noteStop(at: now)
        }
    }

    private mutating func record(_ second: MeasuredSecond, at now: Instant) -> Sample {
        let before = progress
        progress.add(second, riddenTo: plan)
        let sample = sample(of: second, time: run.sampleTime)
        recording.append(sample)
        figures.add(watts: sample.values[.power], inLap: sample.values[.lap])
        run.startNextSecond(at: now)

        var position = progress.position
        if let goal = step?.goal {
            let gained = progress.total(in: goal.unit) - before.total(in: goal.unit)
            position.advance(by: gained, toward: goal, hasMonitorEnded: second.hasMonitorEndedInterval, in: timeline)
        } else {
            position.advanceOneSecond(in: timeline)
        }
        progress.move(to: position)
        followHeart(after: second)
        return sample
    }

    private mutating func followHeart(after second: MeasuredSecond) {
        guard let heartRateAim else {
            hold.letGo()
            return
        }
        let madeShare = second.values[.power].map { $0 / Double(plan.ftp.value) }
        hold.steer(toward: heartRateAim, heartRate: second.values[.heartRate], madeShare: madeShare)
    }

    // MARK: Commands

    /// `now` is the last tick, so that the ride's seconds always end on a tick.
    mutating func handle(_ command: RideCommand, at now: Instant) {
        switch command {
        case .pause:
            guard phase != .ready else { return }
            phase = .paused(.byHand)
        case .resume:
            guard phase != .riding else { return }
            startTimer(at: now, graceSeconds: AutoPause.secondsToStartPedalling)
        case .standBy:
            isWaitingForOthers = false
            guard case .paused = phase else { return }
            phase = .paused(.notPedalling)
        case .skip:
            guard step != nil else { return }
            jump(toStep: progress.position.index + 1, as: .skip, at: now)
        case .back:
            goBack(at: now)
        case .lap:
            guard phase != .ready else { return }
            progress.lap += 1
        case .undo:
            undoLastChange(at: now)
        case .extend(let step):
            allowUndo(of: .addedMinute, from: now)
            progress.position.addMinute(to: step ?? progress.position.index, in: timeline)
        case .scale(let percent):
            let change = percent.clamped(to: Self.scaleChangeRange)
            progress.scalePercent = (progress.scalePercent + change).clamped(to: Self.scaleRange)
        case .mode(let mode):
            progress.trainer.mode = mode
        case .adjust(let notches):
            progress.trainer.adjust(by: notches, isOnRoad: plan.course != nil)
        case .steer(let steering):
            guard let course = plan.course else { return }
            progress.journey?.steer(steering, on: course)
        case .atFinishLine(let choice):
            progress.journey?.choose(choice, outing: plan.outing)
        case .prefer, .finish:
            break  // These are the engine's.
        }
    }

    private mutating func goBack(at now: Instant) {
        let position = progress.position
        let isAtStart = position.offset < Self.secondsAtStartOfStep
        jump(toStep: isAtStart ? position.index - 1 : position.index, as: .back, at: now)
    }

    /// Goes on to the cool-down.
    private mutating func endTest(at now: Instant) {
        guard let coolDown = testWatch?.endEffort(at: progress.position, in: timeline) else { return }
        jump(toStep: coolDown, as: .skip, at: now)
    }

    /// Starts a lap, even where the step stays the same.
    private mutating func jump(toStep index: Int, as change: Change, at now: Instant) {
        guard !timeline.entries.isEmpty else { return }
        allowUndo(of: change, from: now)
        progress.position.enter(index, in: timeline)
        progress.lap += 1
    }

    private mutating func allowUndo(of change: Change, from now: Instant) {
        undo = Undo(change: change, position: progress.position, expires: now.adding(seconds: Self.secondsToUndo))
    }

    private mutating func undoLastChange(at now: Instant) {
        if let undo, changeToUndo(at: now) != nil {
            progress.move(to: undo.position)
        }
        undo = nil
    }
}
