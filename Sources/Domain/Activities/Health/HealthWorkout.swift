import Quantities

extension HealthExport {
    /// A workout as Health has it: times and totals, but no samples.
    public struct Workout: Sendable {
        /// Health's name for the sport, such as `HKWorkoutActivityTypeCycling`.
        public let type: String
        public let start: LocalTime
        /// Without pauses.
        public let seconds: Double?
        public var stated = StatedTotals()
        /// Unix seconds.
        let end: Int
        /// In Unix seconds.
        var pauses: [Range<Int>] = []

        /// Nil for the sports that paincave leaves in Health.
        public var sport: Sport? {
            if type.hasSuffix("TypeCycling") { return .cycling }
            if type.hasSuffix("TypeRowing") { return .rowing }
            if type.hasSuffix("StrengthTraining") { return .strength }
            return nil
        }

        /// With pauses. Where the end is missing or wrong, the duration stands in.
        public var elapsedSeconds: Int {
            guard end > start.unixTime else { return Int(rounding: seconds ?? 0) }
            return end - start.unixTime
        }

        /// With the heart rates of its time, if there are enough. Nil for another sport, or an impossible length.
        public func activity(heartRates: HeartRates) -> Activity? {
            guard let sport, (1...Recording.mostSeconds).contains(elapsedSeconds) else { return nil }
            let times = timerSeconds()
            guard !times.isEmpty else { return nil }

            var recording = Recording(times: Column(times.map { Int32($0) }))
            let unixTimes = times.map { $0 + start.unixTime }
            if let rates = heartRates.filling(unixTimes) {
                recording[.heartRate] = Column(rates)
            }
            var header = ActivityHeader.imported(start: start.unixTime, utcOffset: start.utcOffset)
            header.sport = sport
            header.stated = stated
            return Activity(header: header, recording: recording)
        }

        /// The seconds since the start that are in no pause, and no more of them than the stated duration.
        private func timerSeconds() -> [Int] {
            let span = start.unixTime..<start.unixTime + elapsedSeconds
            var isRunning = [Bool](repeating: true, count: span.count)
            for pause in pauses {
                for time in pause.clamped(to: span) {
                    isRunning[time - start.unixTime] = false
                }
            }
            let running = isRunning.indices.filter { isRunning[$0] }
            guard let seconds else { return running }
            let duration = max(1, Int(rounding: seconds))
            return Array(running.prefix(duration))
        }
    }
}
