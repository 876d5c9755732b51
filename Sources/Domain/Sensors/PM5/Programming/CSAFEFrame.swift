/// The envelope of Concept2's commands: a start flag, the contents and their checksum, and a stop flag.
public enum CSAFEFrame {
    /// With flags and stuffing.
    static let mostBytes = 120

    private static let start: UInt8 = 0xF1
    private static let stop: UInt8 = 0xF2
    /// It stands before the low bits of any byte that would be taken for a flag.
    private static let escape: UInt8 = 0xF3
    private static let flags: ClosedRange<UInt8> = 0xF0...0xF3

    public static func frame(around contents: [UInt8]) -> [UInt8] {
        let checked = contents + [contents.reduce(0, ^)]
        let stuffed = checked.flatMap { flags.contains($0) ? [escape, $0 - flags.lowerBound] : [$0] }
        return [start] + stuffed + [stop]
    }

    /// Gathers frames from notifications, which may hold a part of one, or several.
    struct Reader: Sendable {
        /// Nil between frames.
        private var gathered: [UInt8]?
        private var isEscaped = false

        /// The contents of each frame that these bytes complete. One with a wrong checksum is dropped.
        mutating func read(_ bytes: [UInt8]) -> [[UInt8]] {
            var frames: [[UInt8]] = []
            for byte in bytes {
                switch byte {
                case start:
                    gathered = []
                    isEscaped = false
                case stop:
                    if let checked = gathered.take(), checked.count > 1, checked.reduce(0, ^) == 0 {
                        frames.append(checked.dropLast())
                    }
                case escape:
                    isEscaped = true
                default:
                    gather(isEscaped ? flags.lowerBound | byte : byte)
                }
            }
            return frames
        }

        private mutating func gather(_ byte: UInt8) {
            isEscaped = false
            gathered?.append(byte)
            if gathered?.count ?? 0 > mostBytes {
                gathered = nil
            }
        }
    }
}
