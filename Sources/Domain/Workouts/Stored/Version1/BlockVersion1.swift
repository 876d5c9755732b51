/// `{"step": {"_0": {…}}}` or `{"repeating": {"times": 4, "blocks": […]}}`.
struct BlockVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case step
        case repeating
    }

    private struct WrappedStep: Decodable {
        private enum CodingKeys: String, CodingKey {
            case value = "_0"
        }

        let value: StepVersion1
    }

    private struct Repeat: Decodable {
        let times: Int
        let blocks: [BlockVersion1]
    }

    let block: Block

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        if let wrapped = try values.decodeIfPresent(WrappedStep.self, forKey: .step) {
            block = .step(wrapped.value.step)
            return
        }
        let repeating = try values.decode(Repeat.self, forKey: .repeating)
        block = .repeating(times: repeating.times, blocks: repeating.blocks.map(\.block))
    }
}

private struct StepVersion1: Decodable {
    enum Kind: String, Decodable {
        case warmUp = "warm_up"
        case coolDown = "cool_down"
        case freeRide = "free_ride"
        case maxEffort = "max_effort"
        case steady
        case ramp
        case work
        case rest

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

    let kind: Kind
    let seconds: Double?
    let target: TargetVersion1?
    /// Written as `[85, 95]`.
    let cadence: ClosedRange<Int>?

    var step: Step {
        Step(kind.kind, seconds: seconds, target: target?.target, cadence: cadence)
    }
}

private struct TargetVersion1: Decodable {
    enum Unit: String, Decodable {
        case ftp
        case watts
        case grade = "grade_pct"

        var unit: Target.Unit {
            switch self {
            case .ftp: .ftp
            case .watts: .watts
            case .grade: .grade
            }
        }
    }

    let unit: Unit
    let from: Double
    let to: Double

    var target: Target {
        Target(unit.unit, from, to: to)
    }
}
