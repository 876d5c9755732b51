import Quantities

/// How far a workout has come on its way to the monitor.
public enum ProgrammingState: String, Sendable {
    case sending
    case loaded
    /// The monitor would not take it with its targets.
    case loadedWithoutTargets = "loaded_without_targets"
    case failed
    /// The athlete had set off, or the monitor cannot count such a workout.
    case notSent = "not_sent"
}

/// Loads one program. A monitor in mid-piece accepts every frame and loads nothing, so this first ends what is there,
/// and afterwards believes only the monitor's status.
struct PM5Programmer: Sendable {
    private enum Stage {
        case ending
        case waitingForIdle
        case sending
        case checking
        case over(ProgrammingState)
    }

    private static let mostBytesInWrite = 20
    private static let secondsBetweenFrames = 0.05
    private static let secondsToAnswer = 5.0
    /// The status changes field by field, so a mismatch means nothing until it has lasted.
    private static let secondsToShow = 2.0
    /// In a reply's first byte. With either set, the frame was rejected or not understood.
    private static let refusalBits: UInt8 = 0x30

    private var program: PM5Program
    private var hasDroppedTargets = false
    private var stage = Stage.ending
    private var frames = [PM5Program.endingFrame][...]
    /// What is left of the frame that is being written.
    private var unwritten: ArraySlice<UInt8> = []
    private var isAwaitingReply = false
    private var isAthleteActive = false
    private var lastNews: Instant
    private var replies = CSAFEFrame.Reader()

    init(_ program: PM5Program, at now: Instant) {
        self.program = program
        lastNews = now
    }

    var state: ProgrammingState {
        guard case .over(let result) = stage else { return .sending }
        return result
    }

    /// The bytes to write now, which then count as sent. It also keeps the time-outs.
    mutating func nextWrite(at now: Instant) -> [UInt8]? {
        guard state == .sending else { return nil }
        if unwritten.isEmpty {
            takeNextFrame(at: now)
        }
        guard !unwritten.isEmpty else { return nil }

        let piece = unwritten.prefix(Self.mostBytesInWrite)
        unwritten = unwritten.dropFirst(piece.count)
        lastNews = now
        return Array(piece)
    }

    mutating func fail() {
        guard state == .sending else { return }
        stage = .over(.failed)
    }

    mutating func receive(reply bytes: [UInt8], at now: Instant) {
        for contents in replies.read(bytes) where isAwaitingReply && unwritten.isEmpty && state == .sending {
            isAwaitingReply = false
            lastNews = now
            let isRefused = (contents.first ?? 0) & Self.refusalBits != 0
            if case .ending = stage {
                stage = .waitingForIdle
            } else if isRefused {
                tryWithoutTargets()
            } else if frames.isEmpty {
                stage = .checking
            }
        }
    }

    mutating func receive(_ status: PM5GeneralStatus, at now: Instant) {
        isAthleteActive = status.isActive
        switch stage {
        case .waitingForIdle where status.isWaitingToBegin:
            stage = .sending
            frames = program.frames[...]
        case .checking where program.isShown(by: status):
            stage = .over(hasDroppedTargets ? .loadedWithoutTargets : .loaded)
        case .checking where now.seconds(since: lastNews) >= Self.secondsToShow:
            lastNews = now
            tryWithoutTargets()
        default:
            break
        }
    }

    private mutating func takeNextFrame(at now: Instant) {
        let secondsWaited = now.seconds(since: lastNews)
        if !isAwaitingReply, secondsWaited >= Self.secondsBetweenFrames, let frame = frames.popFirst() {
            unwritten = frame[...]
            isAwaitingReply = true
        } else if secondsWaited >= Self.secondsToAnswer {
            fail()
        }
    }

    private mutating func tryWithoutTargets() {
        // Another try would end the piece that the athlete has begun.
        guard !isAthleteActive, program != program.withoutTargets else { return fail() }
        program = program.withoutTargets
        hasDroppedTargets = true
        stage = .ending
        frames = [PM5Program.endingFrame]
    }
}
