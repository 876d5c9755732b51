import Quantities

extension PowerSeries {
    /// What `best(over:)` gives for every whole-second duration; the first element is for 1 s.
    ///
    /// A pause can last for days, so pauses lengthen the curve no further than a stored one reaches.
    public var exactCurve: [Double] {
        guard knownSeconds > 0 else { return [] }
        let reach = max(seconds.count, PowerCurve.durations.last ?? 0)
        let longest = min(clockSeconds, reach)
        var curve: [Double] = []
        for stretch in stretches(holdingEveryEffortOf: longest) {
            curve.raise(to: bestMeans(in: stretch, upTo: longest))
        }
        return curve
    }

    /// What `best(over:)` gives for each of those rising durations, as far as the ride reaches.
    /// As in `exactCurve`, a reading counts up to the human limit.
    func bests(overEachOf rising: [Int]) -> [Double] {
        let durations = rising.filter { $0 <= clockSeconds }
        guard knownSeconds > 0, let longest = durations.last else { return [] }
        var joules: [Int32] = []
        for stretch in stretches(holdingEveryEffortOf: longest) {
            let work = RunningWork(watts: wattsByClock(in: stretch))
            joules.raise(to: durations.map(work.mostJoules))
        }
        return zip(joules, durations).map { Double($0) / Double($1) }
    }

    /// Overlapping runs of indices. None spans more than twice `duration` on the clock.
    private func stretches(holdingEveryEffortOf duration: Int) -> [Range<Int>] {
        var stretches: [Range<Int>] = []
        var first = 0
        while true {
            let end = index(from: first, after: 2 * duration)
            stretches.append(first..<end)
            if end == times.count { return stretches }
            first = index(from: first, after: duration)
        }
    }

    /// The first index that lies that long after `start` on the clock, or else the end.
    private func index(from start: Int, after duration: Int) -> Int {
        let time = times[start] + duration
        return times[start...].firstIndex { $0 >= time } ?? times.count
    }

    private func bestMeans(in stretch: Range<Int>, upTo longest: Int) -> [Double] {
        let watts = wattsByClock(in: stretch)
        var means = Array(BestEffortSearch(watts: watts).bestMeans().prefix(longest))
        // An effort that is longer than the stretch holds all of it, and then rest.
        let joules = watts.reduce(0) { $0 + Int($1) }
        while means.count < longest {
            let duration = means.count + 1
            means.append(Double(joules) / Double(duration))
        }
        return means
    }

    /// One value for each second on the clock, with zeros for those that are paused or absent.
    private func wattsByClock(in stretch: Range<Int>) -> [Int32] {
        let start = times[stretch.lowerBound]
        let end = times[stretch.upperBound - 1] + 1
        var watts = [Int32](repeating: 0, count: end - start)
        for index in stretch {
            let reading = seconds[index] ?? 0
            watts[times[index] - start] = Int32(reading.clamped(to: 0...Self.humanLimit))
        }
        return watts
    }
}

/// The work up to each second of a stretch. Twelve hours at the human limit fit its numbers.
private struct RunningWork {
    private let joules: [Int32]

    init(watts: [Int32]) {
        var total: Int32 = 0
        joules =
            [0]
            + watts.map { second in
                total &+= second
                return total
            }
    }

    /// An effort that is longer than the stretch holds all of it.
    func mostJoules(in duration: Int) -> Int32 {
        // Without checks of bounds and overflow, the compiler can vectorise the loop.
        joules.withUnsafeBufferPointer { joules in
            let length = min(duration, joules.count - 1)
            var most: Int32 = 0
            for start in 0..<joules.count - length {
                most = max(most, joules[start &+ length] &- joules[start])
            }
            return most
        }
    }
}

/// Finds the best mean for every duration, without trying every start for each.
///
/// Starts are taken in blocks of 16 and durations in bands of 16. A block is skipped for a band when its bounds show
/// that it cannot win. Taking the mean off first keeps the running sums small and level, which makes the bounds tight.
private struct BestEffortSearch {
    /// One lane for each duration of a band.
    private typealias Lanes = SIMD16<Int32>

    /// How the search of one band stands.
    private struct Band {
        let index: Int
        /// The best sum so far for each duration.
        var best = Lanes(repeating: .min)
        /// The least of `best`. A block that cannot beat this improves nothing.
        var sumToBeat = Int32.min
        /// The last block that improved it.
        var winningBlock: Int
    }

    private static let width = 16
    /// A week at the human limit, less its mean, stays well inside this.
    private static let sumLimit: Int32 = 1 << 29
    /// So low that no effort that runs past the end can win.
    private static let sumPastTheEnd: Int32 = -1 << 30

    private let count: Int
    private let blockCount: Int
    private let mean: Int32
    /// Element n is the sum of the first n seconds, each less the mean. Padded so that every load of lanes fits.
    private let sums: [Int32]
    /// For each block, the lowest sum at which an effort can start in it.
    private let lowestStart: [Int32]
    /// At a block's index plus a band's, the highest sum at which an effort of that block and band can end.
    private let highestEnd: [Int32]

    /// `watts` must not be empty.
    init(watts: [Int32]) {
        let count = watts.count
        let blockCount = (count + Self.width - 1) / Self.width
        let total = watts.reduce(0) { $0 + Int($1) }
        let mean = Int32(total / count)

        var sums = [Int32](repeating: Self.sumPastTheEnd, count: (blockCount + 2) * Self.width + 1)
        sums[0] = 0
        for index in 0..<count {
            let sum = sums[index] + watts[index] - mean
            sums[index + 1] = sum.clamped(to: -Self.sumLimit...Self.sumLimit)
        }

        lowestStart = (0..<blockCount).map { block in
            sums[Self.indices(in: block, of: count)].min() ?? 0
        }
        highestEnd = (0..<blockCount).map { block in
            let first = block * Self.width
            let ends = first + 1..<first + 2 * Self.width
            return sums[ends].max() ?? Self.sumPastTheEnd
        }
        self.count = count
        self.blockCount = blockCount
        self.mean = mean
        self.sums = sums
    }

    /// The first element is for 1 s.
    func bestMeans() -> [Double] {
        var means = [Double](repeating: 0, count: count)
        var winningBlock = 0
        for bandIndex in 0..<blockCount {
            let band = searchBand(bandIndex, startingWith: winningBlock)
            winningBlock = band.winningBlock
            for index in Self.indices(in: bandIndex, of: count) {
                let duration = index + 1
                let sum = Int(band.best[index % Self.width]) + Int(mean) * duration
                means[index] = Double(sum) / Double(duration)
            }
        }
        return means
    }

    /// The last band's winner is a good first guess, and raises the sum to beat at once.
    private func searchBand(_ index: Int, startingWith guess: Int) -> Band {
        var band = Band(index: index, winningBlock: guess)
        // Durations past the ride's end must not hold the sum to beat down.
        for lane in 0..<Self.width where index * Self.width + lane >= count {
            band.best[lane] = .max
        }
        let blocksThatFit = blockCount - index
        search(block: min(guess, blocksThatFit - 1), for: &band)
        for block in 0..<blocksThatFit {
            let highestPossibleSum = highestEnd[block &+ index] &- lowestStart[block]
            if highestPossibleSum > band.sumToBeat {
                search(block: block, for: &band)
            }
        }
        return band
    }

    @inline(__always)
    private func search(block: Int, for band: inout Band) {
        let shortestDuration = band.index &* Self.width &+ 1
        var best = band.best
        sums.withUnsafeBytes { rawSums in
            for start in Self.indices(in: block, of: count) {
                let byteOffset = (start &+ shortestDuration) &* MemoryLayout<Int32>.stride
                let ends = rawSums.loadUnaligned(fromByteOffset: byteOffset, as: Lanes.self)
                let candidates = ends &- sums[start]
                best.replace(with: candidates, where: candidates .> best)
            }
        }
        guard best != band.best else { return }
        band.best = best
        band.sumToBeat = best.min()
        band.winningBlock = block
    }

    /// The last block or band may be short.
    private static func indices(in block: Int, of count: Int) -> Range<Int> {
        let first = block * width
        return first..<min(first + width, count)
    }
}
