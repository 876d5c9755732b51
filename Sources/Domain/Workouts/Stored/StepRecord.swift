/// A stored step. What the step lacks is left out.
struct StepRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case kind
        case durationSeconds = "duration_s"
        case metres = "distance_m"
        case kilocalories = "energy_kcal"
        case target
        case cadence = "cadence_rpm"
    }

    private let kind: KindRecord
    private let durationSeconds: Double?
    private let metres: Double?
    private let kilocalories: Double?
    private let target: TargetRecord?
    private let cadence: CadenceRecord?

    init(_ step: Step) {
        kind = KindRecord(step.kind)
        durationSeconds = step.seconds?.withoutNegativeZero
        metres = step.goal?.unit == .metres ? step.goal?.amount : nil
        kilocalories = step.goal?.unit == .kilocalories ? step.goal?.amount : nil
        target = step.target.map(TargetRecord.init)
        cadence = step.cadence.map(CadenceRecord.init)
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        kind = try values.decodeName(forKey: .kind)
        durationSeconds = try values.decodeIfPresent(Double.self, forKey: .durationSeconds)
        metres = try values.decodeIfPresent(Double.self, forKey: .metres)
        kilocalories = try values.decodeIfPresent(Double.self, forKey: .kilocalories)
        target = try values.decodeIfPresent(TargetRecord.self, forKey: .target)
        cadence = try values.decodeIfPresent(CadenceRecord.self, forKey: .cadence)
    }

    var step: Step {
        var step = Step(kind.kind, seconds: durationSeconds, target: target?.target, cadence: cadence?.range)
        step.goal = metres.map { Goal($0, .metres) } ?? kilocalories.map { Goal($0, .kilocalories) }
        return step
    }
}

private enum KindRecord: String, Codable {
    case warmUp = "warm_up"
    case coolDown = "cool_down"
    case freeRide = "free_ride"
    case maxEffort = "max_effort"
    case steady
    case ramp
    case work
    case rest

    init(_ kind: Step.Kind) {
        switch kind {
        case .warmUp: self = .warmUp
        case .coolDown: self = .coolDown
        case .freeRide: self = .freeRide
        case .maxEffort: self = .maxEffort
        case .steady: self = .steady
        case .ramp: self = .ramp
        case .work: self = .work
        case .rest: self = .rest
        }
    }

    var kind: Step.Kind {
        switch self {
        case .warmUp: .warmUp
        case .coolDown: .coolDown
        case .freeRide: .freeRide
        case .maxEffort: .maxEffort
        case .steady: .steady
        case .ramp: .ramp
        case .work: .work
        case .rest: .rest
        }
    }
}

private struct TargetRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case unit
        case from
        case to
    }

    private let unit: UnitRecord
    private let from: Double
    private let to: Double

    init(_ target: Target) {
        unit = UnitRecord(target.unit)
        from = target.from.withoutNegativeZero
        to = target.to.withoutNegativeZero
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        unit = try values.decodeName(forKey: .unit)
        from = try values.decode(Double.self, forKey: .from)
        to = try values.decode(Double.self, forKey: .to)
    }

    var target: Target {
        Target(unit.unit, from, to: to)
    }
}

private enum UnitRecord: String, Codable {
    case shareOfFTP = "ftp_share"
    case watts
    case gradePercent = "grade_pct"
    case paceSeconds = "pace_s"
    case bpm
    case shareOfThresholdHeartRate = "threshold_hr_share"
    case shareOfMaximumHeartRate = "max_hr_share"

    init(_ unit: Target.Unit) {
        switch unit {
        case .ftp: self = .shareOfFTP
        case .watts: self = .watts
        case .grade: self = .gradePercent
        case .pace: self = .paceSeconds
        case .bpm: self = .bpm
        case .thresholdHeartRate: self = .shareOfThresholdHeartRate
        case .maximumHeartRate: self = .shareOfMaximumHeartRate
        }
    }

    var unit: Target.Unit {
        switch self {
        case .shareOfFTP: .ftp
        case .watts: .watts
        case .gradePercent: .grade
        case .paceSeconds: .pace
        case .bpm: .bpm
        case .shareOfThresholdHeartRate: .thresholdHeartRate
        case .shareOfMaximumHeartRate: .maximumHeartRate
        }
    }
}

private struct CadenceRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case low
        case high
    }

    let range: ClosedRange<Int>

    init(_ range: ClosedRange<Int>) {
        self.range = range
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        let low = try values.decode(Int.self, forKey: .low)
        let high = try values.decode(Int.self, forKey: .high)
        guard low <= high else {
            throw DecodingError.dataCorruptedError(
                forKey: .high,
                in: values,
                debugDescription: "A range of cadence runs backwards."
            )
        }
        range = low...high
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(range.lowerBound, forKey: .low)
        try values.encode(range.upperBound, forKey: .high)
    }
}

extension KeyedDecodingContainer {
    /// As `decode`, without its nested decoder. A page of the library reads hundreds of steps.
    fileprivate func decodeName<Name: RawRepresentable<String>>(forKey key: Key) throws -> Name {
        let text = try decode(String.self, forKey: key)
        guard let name = Name(rawValue: text) else {
            throw DecodingError.dataCorruptedError(forKey: key, in: self, debugDescription: "Unknown name \(text)")
        }
        return name
    }
}
