import FITCodec
import Quantities

extension Sport {
    private static let fitNumbers: KeyValuePairs<Sport, Int> = [
        .cycling: 2, .running: 1, .swimming: 5, .strength: 10, .walking: 11, .walking: 17, .rowing: 15, .other: 0,
    ]

    var fitNumber: Int { Self.fitNumbers.first { $0.key == self }?.value ?? 0 }

    /// Gyms' machines are one sport, told apart by the second number.
    fileprivate init(fit number: Int, sub: Int?) {
        let bySub: [Int: Sport] = [5: .cycling, 6: .cycling, 14: .rowing, 20: .strength]
        self =
            (number == 4 || number == 10 ? bySub[sub ?? 0] ?? .other : nil) ?? Self.fitNumbers.first {
                $0.value == number
            }?.key ?? .other
    }
}

extension ActivityFile {
    public init(_ file: FITFile) {
        self.init()
        times = file.recordTimes.map { $0 == 0 ? 0 : $0 + FITMessage.epoch }
        // Where a value has two fields, the first is the finer.
        let fields: [(Channel, [UInt8])] = [
            (.power, [7]), (.cadence, [4]), (.heartRate, [3]), (.millimetresPerSecond, [73, 6]), (.centimetres, [5]),
            (.latitude, [0]), (.longitude, [1]), (.altitude, [78, 2]),
        ]
        for (channel, numbers) in fields {
            let found = numbers.compactMap(file.recordColumn)
            guard var values = found.first else { continue }
            if found.count > 1 { values = zip(values, found[1]).map { $0 == .min ? $1 : $0 } }
            columns[channel] = Column(channel == .altitude ? values.map { $0 < 0 ? .min : $0 - 2500 } : values)
        }
        if file.recordsHave(8), columns[.centimetres]?.knownCount ?? 0 == 0 { readPackedDistance(file) }
        if let damage = file.damage { warnings.append("\(damage). What it holds up to there was read.") }
        readTimer(file)
        readHeader(file)
        let intervals = file.messages(78)
        var records = (intervals.isEmpty ? [] : file.recordOffsets)[...]
        for message in intervals {
            records = records.drop { $0 < message.offset }
            beats[max(0, records.startIndex - 1), default: []] += message.values(0)
        }
    }

    private mutating func readTimer(_ file: FITFile) {
        var stopped: Int?
        for event in file.messages(21) where event[0] == 0 {
            guard let time = event.time.map({ $0 + FITMessage.epoch }) else { continue }
            if event[1] == 0, let stop = stopped.take(), stop < time { pauses.append(stop..<time) }
            if [1, 4, 8, 9].contains(event[1]) { stopped = stopped ?? time }
        }
        lapStarts = file.messages(19).compactMap { $0[2].map { $0 + FITMessage.epoch } }
    }

    private mutating func readHeader(_ file: FITFile) {
        note(creator: file.messages(0).first?.text(8) ?? "")
        let sessions = file.messages(18)
        let named =
            sessions.isEmpty
            ? file.messages(12).map { ($0[0], $0[1]) } + file.messages(19).map { ($0[25], $0[39]) }
            : sessions.map { ($0[5], $0[6]) }
        let sports = Set(named.compactMap { number, sub in number.map { Sport(fit: $0, sub: sub) } })
        header.sport = sports.count > 1 ? .other : sports.first ?? .cycling
        if sports.count > 1 {
            warnings.append("It holds several sports, and is listed as one activity of another sport.")
        }
        header.isVirtual = named.contains { $0.1 == 58 }
        func total(_ field: UInt8) -> Double? {
            sessions.compactMap { $0[field] }.reduce(0, +).unless(0).map(Double.init)
        }
        (header.stated.kilocalories, header.stated.metres) = (total(11), total(9).map { $0 / 100 })
        // Zwift writes zero here, and MyWhoosh Unix time.
        if let closing = file.messages(34).first, let time = closing.time, let local = closing[5],
            abs(local - time) <= 14 * 3600
        {
            (header.utcOffset, header.isOffsetKnown) = (Int(rounding: Double(local - time) / 900) * 900, true)
        }
    }

    /// Twelve bits of speed, and twelve of a distance that wraps.
    private mutating func readPackedDistance(_ file: FITFile) {
        var (last, total) = (0, 0)
        let values = file.messages(20).map { record -> (speed: Int?, centimetres: Int?) in
            let bytes = record.raw(8).map(Int.init)
            guard bytes.count == 3, bytes != [255, 255, 255] else { return (nil, nil) }
            let distance = bytes[1] >> 4 | bytes[2] << 4
            (total, last) = (total + (distance - last) & 0xFFF, distance)
            return ((bytes[0] | (bytes[1] & 15) << 8) * 10, total * 100 / 16)
        }
        (columns[.millimetresPerSecond], columns[.centimetres]) = (
            Column(values.map(\.speed)), Column(values.map(\.centimetres))
        )
    }
}
