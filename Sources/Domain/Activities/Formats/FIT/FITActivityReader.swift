import FITCodec
import Quantities

extension ActivityFile {
    /// Every time zone is a whole number of quarter hours from UTC.
    private static let utcOffsetStep = 900

    /// A damaged file gives what it holds up to the fault, with a warning.
    public init(_ file: FITFile) {
        self.init()
        if file.damage == .tooManyMessages {
            hasTooManyRecords = true
            return
        }
        if let damage = file.damage {
            warnings.append("\(damage). What it holds up to there was read.")
        }
        note(creator: file.messages(FITFileID.self).first?.text(.productName) ?? "")
        readRecords(file)
        readBeatIntervals(file)
        readTimerEvents(file)
        readUTCOffset(file)

        let sessions = file.messages(FITSession.self)
        let laps = file.messages(FITLap.self)
        lapStarts = laps.compactMap { $0.time(.startTime) }
        readTotals(of: sessions)
        // The laps of a file that was never closed cover only a part of it.
        if file.damage == nil {
            readTotals(of: laps)
        }
        if sessions.isEmpty {
            // A file that was never closed still names its sport in other places.
            readSport(from: file.messages(FITSportSettings.self).map(SportLabel.init) + laps.map(SportLabel.init))
        } else {
            readSport(from: sessions.map(SportLabel.init))
        }
        readFTP(from: sessions)
        if header.sport.isStroked, file.damage == nil {
            readWork(in: laps)
        }
    }

    /// What a rest covered is the remainder, because Concept2's Logbook writes wrong metres into some rests.
    private mutating func readWork(in laps: [FITMessage<FITLap>]) {
        let work = laps.filter { $0.enumeration(.intensity) != FITWorkoutStep.Intensity.rest }
        guard !work.isEmpty, work.count < laps.count, let allMetres = header.stated.metres else { return }

        let centimetres = work.compactMap { $0[.totalDistance] }.reduce(0, +)
        let workMetres = min(allMetres, Channel.centimetres.measurement(fromStored: centimetres))
        header.stated.metres = workMetres
        header.stated.restMetres = allMetres - workMetres
        header.stated.workSeconds = Double(work.compactMap { $0[.totalTimerTime] }.reduce(0, +)) / 1000
    }

    /// FIT's units are the channels' own, apart from where altitude begins.
    private mutating func readRecords(_ file: FITFile) {
        times = file.recordTimes
        let altitudes = file.recordColumn(.enhancedAltitude, otherwise: .altitude)
        let cellsByChannel: [Channel: [Int32]?] = [
            .power: file.recordColumn(.power),
            .cadence: file.recordColumn(.cadence),
            .heartRate: file.recordColumn(.heartRate),
            .millimetresPerSecond: file.recordColumn(.enhancedSpeed, otherwise: .speed),
            .centimetres: file.recordColumn(.distance),
            .latitude: file.recordColumn(.latitude),
            .longitude: file.recordColumn(.longitude),
            .altitude: altitudes?.map { Self.aboveSeaLevel($0) },
        ]
        for case (let channel, let cells?) in cellsByChannel {
            columns[channel] = Column(cells)
        }
        if file.recordsHave(.compressedSpeedAndDistance), !hasDistances {
            readCompressedMotion(file)
        }
    }

    private static func aboveSeaLevel(_ altitude: Int32) -> Int32 {
        guard altitude >= 0 else { return Column.absent }
        return altitude - Int32(FITRecord.altitudeOffset)
    }

    private mutating func readCompressedMotion(_ file: FITFile) {
        var motion = FITCompressedMotion()
        let readings = file.messages(FITRecord.self).map { motion.read($0) }
        columns[.millimetresPerSecond] = Column(readings.map { $0?.millimetresPerSecond })
        columns[.centimetres] = Column(readings.map { $0?.centimetres })
    }

    /// Beat intervals have no time, so they go with the record before them in the file.
    private mutating func readBeatIntervals(_ file: FITFile) {
        let messages = file.messages(FITHeartRateVariability.self)
        guard !messages.isEmpty else { return }
        var recordsAhead = file.recordOffsets[...]
        for message in messages {
            let offset = message.offset
            recordsAhead = recordsAhead.drop { $0 < offset }
            let recordBefore = max(0, recordsAhead.startIndex - 1)
            beatIntervals[recordBefore, default: []] += message.values(.beatIntervals)
        }
    }

    private mutating func readTimerEvents(_ file: FITFile) {
        var stoppedAt: Int?
        for event in file.messages(FITEvent.self) where event.kind == .timer {
            guard let time = event.time, let action = event.action else { continue }
            timer.hasEvents = true
            if action.stopsTheTimer, stoppedAt == nil {
                stoppedAt = time
            }
            if action == .start, let stop = stoppedAt.take(), stop < time {
                timer.pauses.append(stop..<time)
            }
        }
        timer.lastStop = stoppedAt
    }

    private mutating func readUTCOffset(_ file: FITFile) {
        guard let closing = file.messages(FITActivity.self).first else { return }
        guard let time = closing.time, let localTime = closing.time(.localTimestamp) else { return }
        let offset = localTime - time
        // Zwift writes zero for the local time, and MyWhoosh Unix time.
        guard LocalTime.realOffsets.contains(offset) else { return }
        let steps = Int(rounding: Double(offset) / Double(Self.utcOffsetStep))
        note(utcOffset: steps * Self.utcOffsetStep)
    }

    /// Takes from sessions or laps whatever is not known yet.
    private mutating func readTotals<Fields: FITTotalsMessageType>(of messages: [FITMessage<Fields>]) {
        func total(_ field: Fields) -> Int? {
            let sum = messages.compactMap { $0[field] }.reduce(0, +)
            return sum > 0 ? sum : nil
        }
        if header.stated.kilocalories == nil {
            header.stated.kilocalories = total(.totalCalories).map(Double.init)
        }
        if header.stated.metres == nil {
            header.stated.metres = total(.totalDistance).map(Channel.centimetres.measurement(fromStored:))
        }
        if timer.statedSeconds == nil, !messages.isEmpty {
            timer.periods = messages.compactMap(timerPeriod(of:))
        }
    }

    private func timerPeriod<Fields: FITTotalsMessageType>(of message: FITMessage<Fields>) -> FileTimer.Period? {
        guard let start = message.time(.startTime) ?? times.first else { return nil }
        // Elapsed time says nothing of pauses, so it serves only where there is nothing else to go by.
        var milliseconds = message[.totalTimerTime] ?? 0
        if milliseconds == 0, times.isEmpty {
            milliseconds = message[.totalElapsedTime] ?? 0
        }
        let heartRate = message[.averageHeartRate].map(Double.init)
        return FileTimer.Period(start: start, seconds: Double(milliseconds) / 1000, meanHeartRate: heartRate)
    }

    /// A threshold for running or rowing is no FTP.
    private mutating func readFTP(from sessions: [FITMessage<FITSession>]) {
        guard header.sport == .cycling else { return }
        let thresholds = sessions.compactMap { $0[.thresholdPower] }
        guard let watts = thresholds.first(where: Watts.credibleFTP.contains) else { return }
        header.stated.ftp = Watts(watts)
    }

    private mutating func readSport(from labels: [SportLabel]) {
        let sports = Set(labels.compactMap(\.sport))
        if sports.count > 1 {
            header.sport = .other
            warnings.append("It holds several sports, and is listed as one activity of another sport.")
        } else {
            header.sport = sports.first ?? .cycling
        }
        header.isVirtual = labels.contains(where: \.isVirtual)
    }
}

/// What one message says about the sport.
private struct SportLabel {
    let sport: Sport?
    let isVirtual: Bool

    init<Fields: FITSportMessageType>(_ message: FITMessage<Fields>) {
        let fitSport: FITSport? = message.enumeration(.sport)
        let subSport: FITSubSport? = message.enumeration(.subSport)
        sport = fitSport.map { Sport($0, subSport: subSport) }
        isVirtual = subSport == .virtualActivity
    }
}

extension FITFile {
    /// For a value that has two fields. A record may have either, or both.
    fileprivate func recordColumn(_ enhancedField: FITRecord, otherwise plainField: FITRecord) -> [Int32]? {
        guard let enhanced = recordColumn(enhancedField) else { return recordColumn(plainField) }
        guard let plain = recordColumn(plainField) else { return enhanced }
        return zip(enhanced, plain).map { enhanced, plain in
            enhanced == Column.absent ? plain : enhanced
        }
    }
}
