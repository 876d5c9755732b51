import Quantities

extension PM5Program {
    /// Those inside the wrapper that sets the monitor's configuration.
    private enum Command: UInt8 {
        case workoutType = 0x01
        case workLength = 0x03
        case rest = 0x04
        case splitLength = 0x05
        case targetPace = 0x06
        case screen = 0x13
        case commit = 0x14
        case targetWatts = 0x15
        case intervalType = 0x17
        case intervalNumber = 0x18

        func with(_ data: [UInt8]) -> [UInt8] {
            [rawValue, UInt8(clamping: data.count)] + data
        }
    }

    private static let setConfiguration: UInt8 = 0x76
    private static let commit = Command.commit.with([1])
    private static let getReady = Command.screen.with([1, 1])

    /// Ends whatever is loaded. An idle monitor accepts it too.
    public static let endingFrame = frame(of: Command.screen.with([1, 2]))

    /// To be sent one at a time, each after the reply to the one before.
    public var frames: [[UInt8]] {
        var blocks = blocks
        if let last = blocks.indices.last {
            blocks[last] += Self.getReady
        }

        // A block never spans two frames.
        var contents: [[UInt8]] = []
        for block in blocks {
            if let last = contents.last, Self.frame(of: last + block).count <= CSAFEFrame.mostBytes {
                contents[contents.count - 1] += block
            } else {
                contents.append(block)
            }
        }
        return contents.map(Self.frame)
    }

    /// Whether the monitor says that it has this program, and is waiting for its first stroke.
    func isShown(by status: PM5GeneralStatus) -> Bool {
        guard let length = firstLength else { return status.workoutType <= workoutType }
        return status.workoutType == workoutType && status.workoutLengthKind == length.kind
            && status.workoutLength == length.number
    }

    private static func frame(of commands: [UInt8]) -> [UInt8] {
        CSAFEFrame.frame(around: [setConfiguration, UInt8(clamping: commands.count)] + commands)
    }

    private var workoutType: UInt8 {
        switch self {
        case .justRide: 1
        case .piece(.metres): 3
        case .piece(.seconds): 5
        case .intervals: 8
        case .piece(.kilocalories): 10
        }
    }

    private var firstLength: Length? {
        switch self {
        case .justRide: nil
        case .piece(let length): length
        case .intervals(let intervals): intervals.first?.work
        }
    }

    private var blocks: [[UInt8]] {
        let type = Command.workoutType.with([workoutType])
        switch self {
        case .justRide:
            return [type]
        case .piece(let length):
            let lengths = Command.workLength.with(length.bytes) + Command.splitLength.with(length.split.bytes)
            return [type + lengths + Self.commit]
        case .intervals(let intervals):
            let goesByWatts = intervals.contains { if case .watts = $0.target { true } else { false } }
            return intervals.enumerated().map { number, interval in
                var block = Command.intervalNumber.with([UInt8(clamping: number)])
                block += number == 0 ? type : []
                block += Command.intervalType.with([interval.work.intervalType])
                block += Command.workLength.with(interval.work.bytes)
                block += Command.rest.with(UInt16(clamping: interval.restSeconds).bigEndianBytes)
                block += Self.command(for: interval.target, amongWatts: goesByWatts)
                return block + Self.commit
            }
        }
    }

    /// A program has one kind of target, and zero is none.
    private static func command(for target: Target?, amongWatts: Bool) -> [UInt8] {
        switch target {
        case .pace(let pace): Command.targetPace.with(UInt32(rounding: pace.seconds * 100).bigEndianBytes)
        case .watts(let watts): Command.targetWatts.with(UInt16(clamping: watts.value).bigEndianBytes)
        case nil where amongWatts: Command.targetWatts.with([0, 0])
        case nil: Command.targetPace.with([0, 0, 0, 0])
        }
    }
}

extension PM5Program.Length {
    private static let usualSplits = 5
    private static let mostSplitSeconds = 5400
    private static let mostSplitMetres = 60_000

    fileprivate var kind: UInt8 {
        switch self {
        case .seconds: 0x00
        case .kilocalories: 0x40
        case .metres: 0x80
        }
    }

    fileprivate var intervalType: UInt8 {
        switch self {
        case .seconds: 0
        case .metres: 1
        case .kilocalories: 6
        }
    }

    /// A time is in hundredths of a second.
    fileprivate var number: Int {
        switch self {
        case .seconds(let seconds): seconds * 100
        case .metres(let amount), .kilocalories(let amount): amount
        }
    }

    fileprivate var bytes: [UInt8] { [kind] + UInt32(clamping: number).bigEndianBytes }

    fileprivate var split: Self {
        switch self {
        case .seconds(let seconds):
            .seconds((seconds / Self.usualSplits).clamped(to: PM5Program.leastSeconds...Self.mostSplitSeconds))
        case .metres(let metres):
            .metres((metres / Self.usualSplits).clamped(to: PM5Program.leastMetres...Self.mostSplitMetres))
        case .kilocalories(let kilocalories):
            .kilocalories(max(5, kilocalories / Self.usualSplits))
        }
    }
}

extension FixedWidthInteger {
    /// Commands have their highest byte first, unlike all that the monitor sends.
    fileprivate var bigEndianBytes: [UInt8] { withUnsafeBytes(of: bigEndian, Array.init) }
}
