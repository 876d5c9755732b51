/// A stored block: `{"step": {…}}` or `{"repeat": {"times": 4, "blocks": […]}}`.
struct BlockRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case step
        case repeating = "repeat"
    }

    private enum RepeatKeys: String, CodingKey {
        case times
        case blocks
    }

    let block: Block

    init(_ block: Block) {
        self.block = block
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        if let record = try values.decodeIfPresent(StepRecord.self, forKey: .step) {
            block = .step(record.step)
            return
        }
        let repeating = try values.nestedContainer(keyedBy: RepeatKeys.self, forKey: .repeating)
        let times = try repeating.decode(Int.self, forKey: .times)
        let records = try repeating.decode([BlockRecord].self, forKey: .blocks)
        block = .repeating(times: times, blocks: records.map(\.block))
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        switch block {
        case .step(let step):
            try values.encode(StepRecord(step), forKey: .step)
        case .repeating(let times, let blocks):
            var repeating = values.nestedContainer(keyedBy: RepeatKeys.self, forKey: .repeating)
            try repeating.encode(times, forKey: .times)
            try repeating.encode(blocks.map(BlockRecord.init), forKey: .blocks)
        }
    }
}
