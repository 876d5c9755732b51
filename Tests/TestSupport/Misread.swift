/// The small inputs in `shared` that were once misread, each with its right values.
public enum Misread {
    private static let folder = "samples/misread/"
    private static let files = Shared.json(folder + "expected.json")["files"]

    public static func bytes(_ name: String) throws -> [UInt8] {
        try Shared.bytes(folder + name)
    }

    /// A line for each right value that `values` lacks or has wrong. Its keys are those of `paincave inspect --json`.
    public static func differences(in name: String, from values: [String: Any]) -> [String] {
        let expected = files[name]["expected"].members.filter { $0.key != "kind" }
        guard !expected.isEmpty else { return ["\(name) has no right values."] }
        return expected.compactMap { key, wanted in
            let found = Loose(values[key])
            let tolerance = files[name]["tolerance"][key].number ?? 0
            return found.matches(wanted, within: tolerance) ? nil : "\(key) is \(found), not \(wanted)."
        }
    }
}
