/// In version 1 an enum's case is a key, and the value that goes with it lies under `_0`.
struct PayloadVersion1<Value: Decodable>: Decodable {
    private enum CodingKeys: String, CodingKey {
        case value = "_0"
    }

    let value: Value
}
